import { MARKED, UNEXPLORED } from '../../../games/zapador/rules/board.ts';
import type { Seen } from '../../../games/zapador/tools/hint.ts';

/** In a lesson's drawing: the tiles that the player must open, and must mark. */
export const TO_OPEN = 'o';
export const TO_MARK = '*';

/**
 * Each position as a player sees it, but for the tiles that its pattern decides. `mines` counts
 * them all, also the marked ones. None is over 6 by 4, so that a finger can pick its tiles. The
 * ids are in addresses, and are stored.
 */
const DRAWINGS = {
  count: { mines: 3, rows: ['**100', '22111', '0001*'] },
  enough: { mines: 3, rows: ['1Fo--', '11o--', 'ooo--'] },
  corner: { mines: 3, rows: ['00000', '01121', '01*o*', '01o--'] },
  '1-1': { mines: 3, rows: ['-----', '--o--', '11111', '00000'] },
  '1-2': { mines: 5, rows: ['------', '-o--*-', '-o122-'] },
  '1-2-1': { mines: 4, rows: ['-----', 'o*o*o', 'o121o'] },
  '1-2-2-1': { mines: 4, rows: ['------', 'oo**oo', 'o1221o'] },
  reduction: { mines: 5, rows: ['-----', 'o*o*o', '12321', '01F10'] },
  three: { mines: 5, rows: ['-----', '--o--', '12---', '01---'] },
  'mines-left': { mines: 2, rows: ['1-oo-1', '1-oo-1'] },
};

export type LessonId = keyof typeof DRAWINGS;

export interface Lesson {
  readonly id: LessonId;
  readonly position: Seen;
  /** A symbol for each tile, row after row, with `TO_OPEN` and `TO_MARK` for what it asks. */
  readonly drawing: string;
}

export const LESSONS: readonly Lesson[] = Object.entries(DRAWINGS).map(([id, { mines, rows }]) => {
  const drawing = rows.join('');
  const tiles = drawing.replaceAll(TO_OPEN, UNEXPLORED).replaceAll(TO_MARK, UNEXPLORED);
  const position = { width: rows[0]!.length, height: rows.length, mines, tiles };
  return { id: id as LessonId, position, drawing };
});

export function marksIn(tiles: string): number {
  return tiles.split(MARKED).length - 1;
}
