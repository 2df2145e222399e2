import { type Point, type Size, tileAt } from '../../../engine/board/grid.ts';
import { EMPTY, fitsAnywhere } from './board.ts';
import { LEVELS } from './levels.ts';
import { PIECE_ODDS } from './pieces.ts';
import type { Lines, Piece, Tiling, Tray } from './types.ts';

/** Version 1 of Block Puzzle's laws, each under the number of its rule. */
export const LAWS = {
  /** K1 */
  levels: LEVELS,
  /** K3 */
  pieceOdds: PIECE_ODDS,
  /** K5 */
  pointsPerBlock: 10,
  linesBonus: 25,
  /** K7 */
  traySlots: 3,

  /** K2: with the top left of its box at (x, y), the piece covers only empty tiles. */
  fits(tiling: Tiling, piece: Piece, x: number, y: number): boolean {
    const { blocks } = piece;
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index]!;
      if (tiling.tiles[tileAt(tiling, x + block.x, y + block.y)] !== EMPTY) return false;
    }
    return true;
  },

  /** K4: rows and columns are judged together, and an obstacle counts as filled. */
  fullLines({ width, height, tiles }: Tiling): Lines {
    const xs = [...Array(width).keys()];
    const ys = [...Array(height).keys()];
    return {
      rows: ys.filter((y) => xs.every((x) => tiles[y * width + x] !== EMPTY)),
      columns: xs.filter((x) => ys.every((y) => tiles[y * width + x] !== EMPTY)),
    };
  },

  /** K4: whatever a tile holds, an obstacle too, goes with either its row or its column. */
  goesWith({ rows, columns }: Lines, { x, y }: Point, _tiling: Tiling): boolean {
    return rows.includes(y) || columns.includes(x);
  },

  /** K5: a crossing is one block. */
  blocksIn({ width, height }: Size, { rows, columns }: Lines): number {
    return rows.length * width + columns.length * height - rows.length * columns.length;
  },

  /** K5: the bonus grows with the lines removed at once. */
  pointsFor(size: Size, lines: Lines): number {
    const count = lines.rows.length + lines.columns.length;
    return this.pointsPerBlock * this.blocksIn(size, lines) + this.linesBonus * count * (count - 1);
  },

  /** K6 and K7: none of the pieces at hand fits. */
  isStuck(tiling: Tiling, tray: Tray): boolean {
    return !tray.some((piece) => piece && fitsAnywhere(this, tiling, piece));
  },

  /** K2 and K7: new pieces come only after the last is placed. */
  needsDeal(tray: Tray): boolean {
    return tray.every((piece) => piece === null);
  },
};

export type Laws = Readonly<typeof LAWS>;
