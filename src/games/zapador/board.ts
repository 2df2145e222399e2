import { parseDrawing, type Drawing } from '../../engine/board/drawing.ts';
import type { Notation } from '../../engine/contract/ruleset.ts';

export const MINE = '*';
export const SAFE = '.';

export const UNEXPLORED = '-';
export const MARKED = 'F';
export const DOUBTFUL = '?';
export const EMPTY = '0';

/** Whether `open` takes a tile that shows this (Z5). */
export function canOpen(symbol: string | undefined): boolean {
  return symbol === UNEXPLORED || symbol === DOUBTFUL;
}

export function isCovered(symbol: string | undefined): boolean {
  return canOpen(symbol) || symbol === MARKED;
}

export const notation: Notation = {
  symbols: SAFE + MINE,
  unique: [],
  parse: (text: string): Drawing => parseDrawing(text, SAFE + MINE),
};
