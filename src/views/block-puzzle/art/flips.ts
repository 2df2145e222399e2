import type { Point } from '../../../engine/board/grid.ts';
import type { Shape } from '../../../games/block-puzzle/rules/types.ts';
import { box } from '../../../stage/drawing/art.ts';
import { progress } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { backArt, tileArt } from './tile.ts';

/** A tile that the rules have removed, and that is still seen until it has turned over. */
export interface Flip extends Point {
  readonly shape: Shape | 'obstacle';
  readonly isInRow: boolean;
  readonly begins: number;
}

export const FLIP_MS = 340;

export function drawFlip(paint: Painter, flip: Flip, now: number): void {
  const { x, y, shape, isInRow } = flip;
  const share = progress(now, flip.begins, FLIP_MS);
  if (share === 0) {
    paint.stamp(tileArt(shape), x, y);
    box(paint.pen, 'rgba(255, 246, 200, 0.5)', x, y, 1, 1, 0.13);
    return;
  }
  const facing = Math.cos(share * Math.PI);
  paint.stamp(facing > 0 ? tileArt(shape) : backArt, x, y - 0.35 * Math.sin(share * Math.PI), {
    [isInRow ? 'scaleX' : 'scaleY']: Math.abs(facing),
    scale: 1 + share - 1.6 * share ** 2,
    alpha: (1 - share) * 4,
  });
}
