import type { Size } from '../../../engine/board/grid.ts';
import type { Piece } from '../../../games/block-puzzle/rules/types.ts';
import type { Extent } from '../../../stage/board.ts';
import { clamp } from '../../../stage/drawing/motion.ts';
import { EAVES, type Layout, type Placing, roofed, turned } from '../layout.ts';

/** The solo game's layout, and past the tray a shelf for the pieces that are coming. */
export interface MuralLayout extends Layout {
  readonly shelf: Extent;
}

const MARGIN = 0.4;
const SHORTEST_TRAY = 8;
const TRAY = { least: 2.4, most: 3.5 };
const SHELF = 1.25;
/** All that lies along the way from the board to the shelf, but for the board and the tray. */
const REST = SHELF + 3 * MARGIN;
const LARGEST_SCALE = 0.3;

/** The tray goes under the board or beside it, whichever leaves the tiles larger. */
export function layOutMural(board: Size, slots: number, room: Size): MuralLayout {
  const { width, height } = board;
  const spanOf = (side: number): number => Math.max(side, SHORTEST_TRAY) + 2 * MARGIN;
  const depth = TRAY.least + REST;
  const under = Math.min(room.width / spanOf(width), room.height / (height + EAVES + depth));
  const beside = Math.min(room.height / (spanOf(height) + EAVES), room.width / (width + depth));
  if (under >= beside) {
    const layout = trayUnder(board, slots, room.height / under - EAVES);
    return { ...layout, ...roofed(layout) };
  }
  const across = trayUnder({ width: height, height: width }, slots, room.width / beside);
  const layout = {
    extent: turned(across.extent),
    tray: turned(across.tray),
    slots: across.slots.map(turned),
    spots: [],
  };
  return { ...roofed(layout), shelf: turned(across.shelf) };
}

function trayUnder(board: Size, count: number, roomHeight: number): MuralLayout {
  const width = Math.max(board.width, SHORTEST_TRAY);
  const left = (board.width - width) / 2;
  const height = clamp(roomHeight - board.height - REST, TRAY.least, TRAY.most);
  const tray = { left, top: board.height + MARGIN + 0.05, width, height };
  return {
    extent: {
      left: left - MARGIN,
      top: -MARGIN,
      width: width + 2 * MARGIN,
      height: board.height + height + REST,
    },
    tray,
    slots: Array.from({ length: count }, (_, slot) => shareOf(tray, slot, count)),
    spots: [],
    shelf: { left, top: tray.top + height + 0.26, width, height: SHELF },
  };
}

/** One of several equal parts, along the longer side. */
export function shareOf(whole: Extent, index: number, count: number): Extent {
  if (whole.height > whole.width) return turned(shareOf(turned(whole), index, count));
  const width = whole.width / count;
  return { ...whole, left: whole.left + index * width, width };
}

export function onShelf({ left, top, width, height }: Extent, piece: Piece): Placing {
  const scale = Math.min(
    LARGEST_SCALE,
    (width - 0.15) / piece.width,
    (height - 0.15) / piece.height,
  );
  return {
    x: left + (width - piece.width * scale) / 2,
    y: top + (height - piece.height * scale) / 2,
    scale,
  };
}
