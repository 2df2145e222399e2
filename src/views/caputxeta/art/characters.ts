import type { Caputxeta, WolfDetail } from '../../../games/caputxeta/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { drawGlow, drawTimeRing } from '../../../stage/maze/marks.ts';
import { drawMeeting, nearest } from '../../../stage/maze/mishap.ts';
import { glideWalker, swingOf } from '../../../stage/maze/walkers.ts';
import { girlArt } from './girl.ts';
import { CREAM, GIRL, GOLD } from './palette.ts';
import { denArt, wolfArt } from './wolf.ts';

/** A wolf shows its head this long before it comes back in. */
export const PEEK_TICKS = 300;

function drawDen({ paint, sight }: Frame<Caputxeta>, { den, colour, returnsIn }: WolfDetail): void {
  const isPeeking = returnsIn <= PEEK_TICKS;
  drawTimeRing(paint, den, returnsIn / sight.detail.ticksAway, isPeeking ? GIRL.hood : CREAM);
  paint.stamp(denArt(colour, isPeeking), den.x, den.y);
}

export function drawCharacters(frame: Frame<Caputxeta>): void {
  const { paint, sight, before, between } = frame;
  const { girl, wolves, width } = sight.detail;
  const hunting = wolves.filter(({ state }) => state === 'hunting');
  const catcher = sight.cause === 'caught' ? nearest(girl, hunting, width) : undefined;
  for (const wolf of wolves) if (wolf.state === 'away') drawDen(frame, wolf);
  for (const wolf of hunting) {
    if (wolf === catcher) continue;
    const { x, y } = glideWalker(before.detail.wolves[wolf.id], wolf, between, width);
    paint.stamp(wolfArt(wolf.colour, wolf.heading, swingOf(wolf, 3)), x, y);
  }
  if (catcher) {
    const wolf = { ...catcher, art: wolfArt(catcher.colour, catcher.heading, 0) };
    return drawMeeting(frame, { ...girl, art: girlArt('down', 0, 'startled') }, wolf);
  }

  const at = glideWalker(before.detail.girl, girl, between, width);
  if (girl.state === 'safe') {
    drawGlow(paint, at, 'rgba(255, 255, 255, 0.65)');
    drawTimeRing(paint, at, girl.safeFor / sight.detail.safeTicks, GOLD);
  }
  const isPlaying = sight.status === 'playing';
  const art = girlArt(isPlaying ? girl.heading : 'down', swingOf(girl, 2.5), 'merry');
  paint.stamp(art, at.x, at.y);
}
