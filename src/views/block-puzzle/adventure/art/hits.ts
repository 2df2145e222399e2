import { EMPTY } from '../../../../games/block-puzzle/rules/board.ts';
import {
  BELL,
  CAGE,
  ROW_ROCKET,
  SWALLOW,
} from '../../../../games/block-puzzle/adventure/rules/board.ts';
import type { Hit } from '../../../../games/block-puzzle/adventure/rules/types.ts';
import type { Painter } from '../../../../stage/drawing/painter.ts';
import { barsArt, birdArt, brassArt, THING_ARTS } from './things.ts';

export const HIT_MS = 800;
/** In tiles. */
const ROCKET_RANGE = 22;

/** A thing that a line has crossed, `share` of the way through what it does. */
export function drawHit(paint: Painter, hit: Hit, share: number): void {
  const { x, y, was, is } = hit;
  const alpha = (1 - share) * 3;
  if (was === BELL) {
    // One that a single line has crossed only trembles.
    const isFreed = is === EMPTY;
    const turn = Math.sin(share * 18) * (isFreed ? 0.6 : 0.25 * (1 - share));
    paint.stamp(brassArt, x, isFreed ? y - share : y, {
      turn,
      alpha,
      scale: isFreed ? 1 + share : 1,
    });
  } else if (was === CAGE || was === SWALLOW) {
    if (was === CAGE) paint.stamp(barsArt, x, y + 2 * share ** 2, { turn: share, alpha });
    if (is !== EMPTY) return;
    const drift = (x + y) % 2 ? 1 : -1;
    paint.stamp(birdArt, x + 2 * drift * share ** 2, y - 4 * share ** 1.5, {
      scale: 1.1 + share,
      scaleX: 0.8 + 0.2 * Math.cos(share * 30),
      turn: 0.7 * drift * share,
      alpha,
    });
  } else {
    for (const reach of [ROCKET_RANGE * share, -ROCKET_RANGE * share]) {
      const [across, down] = was === ROW_ROCKET ? [reach, 0] : [0, reach];
      paint.stamp(THING_ARTS[was]!, x + across, y + down, { scale: 0.8, alpha: 2 - 4 * share });
    }
  }
}
