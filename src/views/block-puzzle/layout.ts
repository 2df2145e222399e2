import type { Point, Size } from '../../engine/board/grid.ts';
import type { Piece } from '../../games/block-puzzle/rules/types.ts';
import type { Extent } from '../../stage/board.ts';
import { clamp } from '../../stage/drawing/motion.ts';

/** Where everything lies, in tiles. The board's top left is (0, 0). */
export interface Layout {
  readonly extent: Extent;
  /** The recess that holds the pieces, and each piece's share of it. */
  readonly tray: Extent;
  readonly slots: readonly Extent[];
  /** Squares of bare wall that have room for an ornament. */
  readonly spots: readonly Extent[];
}

/** A piece as it is drawn: the top left of its box, and the side of a block. */
export interface Placing extends Point {
  readonly scale: number;
}

export const EAVES = 0.55;
const MARGIN = 0.45;
const DEPTH = { least: 2.9, ofTray: 3.5, most: 4 };
const SHORTEST_TRAY = 8;
const GARDEN = 2.4;
const PADDING = 0.4;
const LARGEST_SCALE = { alone: 1, inTray: 0.62 };

export const turned = ({ left, top, width, height }: Extent): Extent => ({
  left: top,
  top: left,
  width: height,
  height: width,
});

const square = (x: number, y: number, side: number): Extent => ({
  left: x - side / 2,
  top: y - side / 2,
  width: side,
  height: side,
});

/** The tray goes under the board or beside it, whichever leaves the tiles larger. */
export function layOut(board: Size, slots: number, room: Size): Layout {
  const tileWith = (along: number, across: number, long: number, deep: number): number =>
    Math.min(
      long / (Math.max(along, SHORTEST_TRAY) + 2 * MARGIN),
      deep / (across + DEPTH.least + 3 * MARGIN),
    );
  const { width, height } = board;
  const tall = height + EAVES;
  const under = tileWith(width, tall, room.width, room.height);
  const beside = tileWith(tall, width, room.height, room.width);
  if (under >= beside) return roofed(trayUnder(board, slots, room.height / under - EAVES));

  const across = trayUnder({ width: height, height: width }, slots, room.width / beside);
  return roofed({
    extent: turned(across.extent),
    tray: turned(across.tray),
    slots: across.slots.map(turned),
    spots: across.spots.map(turned),
  });
}

export function roofed(layout: Layout): Layout {
  const { extent } = layout;
  return {
    ...layout,
    extent: { ...extent, top: extent.top - EAVES, height: extent.height + EAVES },
  };
}

function trayUnder(board: Size, count: number, roomHeight: number): Layout {
  const span = Math.max(board.width, SHORTEST_TRAY);
  const left = (board.width - span) / 2;
  const spare = roomHeight - board.height - 3 * MARGIN;
  const height = clamp(spare, DEPTH.least, count > 1 ? DEPTH.ofTray : DEPTH.most);
  const width = count > 1 ? span : DEPTH.most;
  const tray = {
    left: (board.width - width) / 2,
    top: board.height + MARGIN + 0.1,
    width,
    height,
  };
  const slots = Array.from({ length: count }, (_, slot) => ({
    ...tray,
    left: tray.left + (slot * width) / count,
    width: width / count,
  }));

  // A lone piece leaves bare wall on each side of it. Three do not, so any that is spare is used.
  const garden = count > 1 && spare - height >= GARDEN ? GARDEN : 0;
  const flank = (span - width) / 2;
  const flanks = [left + flank / 2 - 0.1, left + span - flank / 2 + 0.1];
  const inGarden = [0.25, 0.75].map((share) =>
    square(left + span * share, tray.top + height + GARDEN / 2 + 0.15, GARDEN),
  );
  const besideTray = flanks.map((x) => square(x, tray.top + height / 2, Math.min(flank, 2.5)));
  const extent = {
    left: left - MARGIN,
    top: -MARGIN,
    width: span + 2 * MARGIN,
    height: board.height + height + garden + 3 * MARGIN,
  };
  if (count === 1) return { extent, tray, slots, spots: besideTray };
  return { extent, tray, slots, spots: garden > 0 ? inGarden : [] };
}

/** A piece at rest in the middle of its slot. */
export function resting({ slots }: Layout, slot: number, piece: Piece): Placing {
  const { left, top, width, height } = slots[slot]!;
  const scale = Math.min(
    slots.length > 1 ? LARGEST_SCALE.inTray : LARGEST_SCALE.alone,
    (width - PADDING) / piece.width,
    (height - PADDING) / piece.height,
  );
  return {
    x: left + (width - piece.width * scale) / 2,
    y: top + (height - piece.height * scale) / 2,
    scale,
  };
}

/** The slot under a pointer. A thumb that falls a little outside still finds it. */
export function slotUnder({ slots }: Layout, { x, y }: Point): number | undefined {
  const within = (slack: number): number =>
    slots.findIndex(
      ({ left, top, width, height }) =>
        Math.abs(x - left - width / 2) <= width / 2 + slack &&
        Math.abs(y - top - height / 2) <= height / 2 + slack,
    );
  return [within(0), within(MARGIN)].find((slot) => slot >= 0);
}
