import type { Signal } from '@preact/signals';
import { DX, DY, type Direction, type Point, type Size } from '../engine/grid.ts';
import { clamp } from './motion.ts';

/** Moves the keyboard's cursor one tile, within the board. */
export function moveCursor(cursor: Signal<Point>, dir: Direction, size: Size): void {
  const { x, y } = cursor.peek();
  cursor.value = {
    x: clamp(x + DX[dir], 0, size.width - 1),
    y: clamp(y + DY[dir], 0, size.height - 1),
  };
}

/** The tile under a pointer; none when it is off the board. */
export function tileUnder(pointer: Point, size: Size): Point | undefined {
  const x = Math.floor(pointer.x);
  const y = Math.floor(pointer.y);
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? { x, y } : undefined;
}
