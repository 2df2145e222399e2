import { type Drawing, parseDrawing } from '../../../engine/board/drawing.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import type { Laws, Plan, Zapador } from './types.ts';

export const MINE = '*';
export const SAFE = '.';

export const UNEXPLORED = '-';
export const MARKED = 'F';
export const DOUBTFUL = '?';
export const EMPTY = '0';

export function isCovered(symbol: string | undefined): boolean {
  return symbol === UNEXPLORED || symbol === DOUBTFUL || symbol === MARKED;
}

export const notation: Notation = {
  symbols: SAFE + MINE,
  unique: [],
  parse: (text: string): Drawing => parseDrawing(text, SAFE + MINE),
};

/** The board that a set-up deals. What its options leave out comes from its level. */
export function planOf(laws: Laws, setup: Setup<Zapador>): Plan {
  const level = laws.levels[setup.mode][setup.level - 1]!;
  const { size, percent, width = level.width, height = level.height, mines = level.mines } = setup;
  if (size === undefined || percent === undefined) return { width, height, mines };
  return { width: size, height: size, mines: laws.minesFor(size, percent) };
}
