import { describe, expect, it } from 'vitest';
import { LAWS } from '../../games/block-puzzle/rules/laws.ts';
import { parsePiece, PIECE_ODDS } from '../../games/block-puzzle/rules/pieces.ts';
import { blocksAt, carried, clashes, covering, landing, nearestFit, nearestMiss } from './aim.ts';

const tiling = (...rows: string[]) => ({
  width: rows[0]!.length,
  height: rows.length,
  tiles: rows.join(''),
});
const EMPTY = tiling(...Array.from({ length: 8 }, () => '........'));
const PIECES = PIECE_ODDS.map(({ piece }) => piece);

describe('dragging', () => {
  it('lands every piece in each corner, from a little outside it too', () => {
    for (const piece of PIECES) {
      for (const x of [0, 8 - piece.width]) {
        for (const y of [0, 8 - piece.height]) {
          const held = { x: x + (x ? 0.55 : -0.55), y: y + (y ? 0.55 : -0.55) };
          expect(landing(LAWS, EMPTY, piece, held)).toEqual({ x, y });
        }
      }
    }
  });

  it('takes the next place when the nearest is taken, but never one a whole tile away', () => {
    const wall = tiling('#..');
    expect(landing(LAWS, wall, parsePiece('#'), { x: 0.3, y: 0 })).toEqual({ x: 1, y: 0 });
    expect(landing(LAWS, wall, parsePiece('#'), { x: 0, y: 0 })).toBeUndefined();
  });

  it('keeps the whole piece clear above a finger, and centred on a mouse', () => {
    for (const piece of PIECES) {
      expect(carried(piece, { x: 4, y: 7, isTouch: true }).y + piece.height).toBeLessThan(6.5);
    }
    expect(carried(parsePiece('###'), { x: 4, y: 7, isTouch: false })).toEqual({ x: 2.5, y: 6.5 });
  });
});

describe('pointing', () => {
  it('reaches every place of every piece, and always covers the pointed tile when it fits', () => {
    for (const piece of PIECES) {
      const reached = new Set();
      for (let tile = 0; tile < 64; tile++) {
        const at = { x: tile % 8, y: tile >> 3 };
        const corner = covering(LAWS, EMPTY, piece, at);
        expect(clashes(EMPTY, piece, corner)).toEqual([]);
        if (piece.blocks.length === piece.width * piece.height) {
          expect(blocksAt(piece, corner)).toContainEqual(at);
        }
        reached.add(`${corner.x} ${corner.y}`);
      }
      expect(reached.size).toBe((9 - piece.width) * (9 - piece.height));
    }
  });

  it('slides a piece into the gap that is pointed at', () => {
    expect(covering(LAWS, tiling('##...#'), parsePiece('###'), { x: 2, y: 0 })).toEqual({
      x: 2,
      y: 0,
    });
  });
});

it('starts the keys at the nearest place that fits', () => {
  expect(nearestFit(LAWS, tiling('..###.#..'), parsePiece('##'), { x: 5, y: 0 })).toEqual({
    x: 7,
    y: 0,
  });
});

it('K6: shows a piece where it comes closest to fitting, and nowhere if it outgrows the board', () => {
  const wall = tiling('##.#..#');
  expect(nearestMiss(wall, parsePiece('####'))).toEqual({ x: 2, y: 0 });
  expect(nearestMiss(wall, parsePiece('#/#'))).toBeUndefined();
});
