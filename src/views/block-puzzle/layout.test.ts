import { expect, it } from 'vitest';
import { parsePiece, PIECE_ODDS } from '../../games/block-puzzle/rules/pieces.ts';
import type { Extent } from '../../stage/board.ts';
import { layOut, resting, slotUnder } from './layout.ts';

const size = (width: number, height: number) => ({ width, height });
const ROOMS = [size(352, 500), size(520, 300), size(1270, 680), size(400, 1200)];
const BOARDS = [size(10, 10), size(8, 8), size(1, 1), size(3, 20), size(40, 2)];
const PIECES = [...PIECE_ODDS.map(({ piece }) => piece), parsePiece('#'.repeat(20))];

const holds = (outer: Extent, inner: Extent) =>
  inner.left >= outer.left &&
  inner.top >= outer.top &&
  inner.left + inner.width <= outer.left + outer.width &&
  inner.top + inner.height <= outer.top + outer.height;

it('puts the tray under the board on an upright screen, and beside it on a wide one', () => {
  expect(layOut(size(10, 10), 3, size(352, 500)).tray.top).toBeGreaterThan(10);
  expect(layOut(size(10, 10), 3, size(520, 300)).tray.left).toBeGreaterThan(10);
});

it('K2: shows every piece whole, outside the board, in a slot that a press finds', () => {
  const cases = ROOMS.flatMap((room) =>
    BOARDS.flatMap((board) =>
      [1, 3].map((slots) => ({ board, layout: layOut(board, slots, room) })),
    ),
  );
  for (const { board, layout } of cases) {
    expect(holds(layout.extent, { left: 0, top: 0, ...board })).toBe(true);
    expect(holds(layout.extent, layout.tray)).toBe(true);
    expect(slotUnder(layout, { x: board.width - 0.01, y: board.height - 0.01 })).toBeUndefined();
    layout.slots.forEach((area, slot) => {
      for (const piece of PIECES) {
        const { x, y, scale } = resting(layout, slot, piece);
        const drawn = { left: x, top: y, ...size(piece.width * scale, piece.height * scale) };
        expect(holds(area, drawn)).toBe(true);
        expect(slotUnder(layout, { x, y })).toBe(slot);
      }
    });
  }
});
