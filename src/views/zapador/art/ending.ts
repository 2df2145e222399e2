import type { Point } from '../../../engine/board/grid.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { overshoot, progress } from '../../../stage/drawing/motion.ts';
import { eachVisible, symbolAt } from './lawn.ts';
import { blastArt, crossArt, mineArt, pennantArt } from './things.ts';

const SPREAD_MS = 650;
const POP_MS = 240;

/**
 * Shows the mines, outward from the last move: as pennants in a win. A loss also shows the one that
 * burst and the wrong pennants. Returns true until all are out.
 */
export function drawEnding(frame: Frame<Zapador>, from: Point, began: number): boolean {
  const { paint, sight, visible, now } = frame;
  const { detail } = sight;
  const { ending, width, height } = detail;
  if (!ending) return false;
  const art = sight.status === 'won' ? pennantArt : mineArt;
  const span = Math.hypot(width, height);
  const popped = (at: Point): { scale: number } => {
    const delay = (SPREAD_MS * Math.hypot(at.x - from.x, at.y - from.y)) / span;
    return { scale: overshoot(progress(now, began + delay, POP_MS)) };
  };
  eachVisible(detail, visible, (at) => {
    const isUnmarkedMine =
      ending.ground[at.y * width + at.x] === '*' && symbolAt(detail, at) !== 'F';
    if (isUnmarkedMine) paint.stamp(art, at.x, at.y, popped(at));
  });
  for (const at of ending.wrongMarks) paint.stamp(crossArt, at.x, at.y, popped(at));
  for (const at of ending.burst) {
    paint.stamp(blastArt, at.x, at.y, { scale: 1.15 * popped(at).scale });
    paint.stamp(mineArt, at.x, at.y, { scale: 0.85 });
  }
  return now < began + SPREAD_MS + POP_MS;
}
