import { pointOf } from '../../../../engine/board/grid.ts';
import { EMPTY } from '../../rules/board.ts';
import { LAWS as SOLO } from '../../rules/laws.ts';
import type { Lines, Tiling } from '../../rules/types.ts';
import { DESIGNS } from './levels/index.ts';
import {
  BELL,
  CAGE,
  COLUMN_ROCKET,
  columnOf,
  isBlock,
  rowOf,
  ROW_ROCKET,
  STONE,
  SWALLOW,
} from './board.ts';

/** Version 1 of the adventure's laws: Block Puzzle's, and these. */
export const LAWS = {
  ...SOLO,
  designs: DESIGNS,
  /** KA2 */
  piecesInSight: 6,
  /** KA6 */
  comboLines: 2,
  /** KA8: the solo game's 19 pieces. */
  customRound: 'bA1srCaLjBc7DlTdSRJ',

  /** KA4 and KA7: the full lines that hold a block, and those of the rockets that they set off. */
  fullLines(tiling: Tiling): Lines {
    const full = SOLO.fullLines(tiling);
    const rows = new Set(full.rows.filter((y) => rowOf(tiling, y).some(isBlock)));
    const columns = new Set(full.columns.filter((x) => columnOf(tiling, x).some(isBlock)));
    for (let known = 0; known < rows.size + columns.size;) {
      known = rows.size + columns.size;
      for (const y of rows) {
        rowOf(tiling, y).forEach((symbol, x) => symbol === COLUMN_ROCKET && columns.add(x));
      }
      for (const x of columns) {
        columnOf(tiling, x).forEach((symbol, y) => symbol === ROW_ROCKET && rows.add(y));
      }
    }
    const inOrder = (lines: Set<number>): number[] => [...lines].sort((a, b) => a - b);
    return { rows: inOrder(rows), columns: inOrder(columns) };
  },

  /** KA4 to KA6: what is left of a tile that one line crosses, or two. */
  leftOf(symbol: string, crossings: number, isCombo: boolean): string {
    if (symbol === STONE || (symbol === BELL && !isCombo)) return symbol;
    return symbol === CAGE && crossings === 1 ? SWALLOW : EMPTY;
  },

  /** The tiles once these lines have gone. */
  without(tiling: Tiling, { rows, columns }: Lines): string {
    const isCombo = rows.length + columns.length >= this.comboLines;
    const left = tiling.tiles.split('').map((symbol, tile) => {
      const { x, y } = pointOf(tiling, tile);
      const crossings = Number(rows.includes(y)) + Number(columns.includes(x));
      return crossings > 0 ? this.leftOf(symbol, crossings, isCombo) : symbol;
    });
    return left.join('');
  },
};

export type Laws = Readonly<typeof LAWS>;
