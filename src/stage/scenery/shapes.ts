import type { Extent } from '../board.ts';
import { box, disc, type Pen } from '../drawing/art.ts';

// What several places are drawn with.

export function grown({ left, top, width, height }: Extent, by: number): Extent {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

export function fill(pen: Pen, colour: string, area: Extent, radius: number = 0): void {
  box(pen, colour, area.left, area.top, area.width, area.height, radius);
}

/** The part of an area that is under a line. */
export function below(area: Extent, y: number): Extent {
  return { ...area, top: y, height: area.top + area.height - y };
}

/** Discs round a point: petals, or leaves. */
export function rosette(
  pen: Pen,
  colour: string,
  [x, y]: readonly [number, number],
  { count, reach, radius }: { count: number; reach: number; radius: number },
): void {
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * index) / count;
    disc(pen, colour, x + reach * Math.sin(angle), y - reach * Math.cos(angle), radius);
  }
}

/** Makes the pen draw in the board's own tiles, and gives the screen in them. */
export function enterBoard(pen: Pen, screen: Extent, board: Extent & { visible: Extent }): Extent {
  const tile = board.width / board.visible.width;
  const x = board.left - board.visible.left * tile;
  const y = board.top - board.visible.top * tile;
  pen.transform(tile, 0, 0, tile, x, y);
  return {
    left: -x / tile,
    top: -y / tile,
    width: screen.width / tile,
    height: screen.height / tile,
  };
}
