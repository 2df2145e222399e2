import { DX, DY } from '../../../engine/board/grid.ts';
import type { GhostDetail, Gloton, GlotonDetail } from '../../../games/gloton/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { drawTimeRing } from '../../../stage/maze/marks.ts';
import { drawMeeting, nearest } from '../../../stage/maze/mishap.ts';
import { glideWalker, placeOf, stampWalker, swingOf } from '../../../stage/maze/walkers.ts';
import { symbolAt } from '../../../stage/maze/walls.ts';
import { reducesMotion } from '../../../stage/preferences.ts';
import { eaterArt, type Mood } from './eater.ts';
import type { ghostArt, TranceStage } from './ghost.ts';
import { GOLD, TRANCE } from './palette.ts';

/** For its last two seconds the trance is seen and heard to end, in beats of this many ticks. */
export const WARNING_TICKS = 200;
export const BEAT_TICKS = 50;

function tranceStageOf(ghost: GhostDetail, trance: number): TranceStage {
  if (!ghost.inTrance) return 'none';
  if (trance > WARNING_TICKS) return 'trance';
  const isOnBeat = (trance - 1) % BEAT_TICKS >= BEAT_TICKS / 2;
  return isOnBeat || reducesMotion.value ? 'waking' : 'trance';
}

/** He opens wide for food just ahead, and chews it as he leaves its tile. */
function moodOf(detail: GlotonDetail, hasJustEaten: boolean): Mood {
  const { heading, moving } = detail.eater;
  const { x, y } = placeOf(detail.eater);
  const ahead = symbolAt(detail, Math.round(x + DX[heading] / 2), Math.round(y + DY[heading] / 2));
  if (moving && (ahead === '.' || ahead === 'o')) return 'biting';
  return hasJustEaten ? 'chewing' : 'calm';
}

export function drawCharacters(
  frame: Frame<Gloton>,
  hasJustEaten: boolean,
  dress: typeof ghostArt,
): void {
  const { paint, sight, before, between } = frame;
  const { eater, ghosts, width, tranceLength } = sight.detail;
  const { trance } = sight.stats;
  for (const ghost of ghosts) {
    if (ghost.phase === 'eaten') continue;
    const at = glideWalker(before.detail.ghosts[ghost.id], ghost, between, width);
    const heading = ghost.phase === 'waiting' ? 'down' : ghost.heading;
    const art = dress(ghost.id, heading, swingOf(ghost, 1.5), tranceStageOf(ghost, trance));
    stampWalker(paint, art, at, width);
  }
  if (sight.cause === 'caught') return drawLastCatch(frame, dress);

  const at = glideWalker(before.detail.eater, eater, between, width);
  if (trance > 0) {
    drawTimeRing(paint, at, trance / tranceLength, trance > WARNING_TICKS ? TRANCE.ring : GOLD);
  }
  const art = eaterArt(eater.heading, swingOf(eater, 2), moodOf(sight.detail, hasJustEaten));
  stampWalker(paint, art, at, width);
}

function drawLastCatch(frame: Frame<Gloton>, dress: typeof ghostArt): void {
  const { eater, ghosts, width } = frame.sight.detail;
  const dangerous = ghosts.filter(({ phase, inTrance }) => phase !== 'eaten' && !inTrance);
  const ghost = nearest(eater, dangerous, width)!;
  drawMeeting(
    frame,
    { ...eater, art: eaterArt('down', 0, 'dazed') },
    { ...ghost, art: dress(ghost.id, ghost.heading, 0, 'none') },
  );
}
