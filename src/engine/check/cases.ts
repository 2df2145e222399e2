// Short ways to write a game's cases.
import type { Blur, Case } from './checker.ts';

export type Details = Partial<Omit<Case, 'rule' | 'title' | 'board' | 'actions'>>;

/** A title, a board, its actions split by `;`, and where it differs from the rule's other cases. */
export type Sketch = readonly [title: string, board: string, script: string, details?: Details];

export const DECISION: Details = { isDecision: true };

export function casesOf(rule: string, common: Details, sketches: readonly Sketch[]): Case[] {
  return sketches.map(([title, board, script, details]) => ({
    rule,
    title,
    board: partsOf(board, '\n'),
    actions: partsOf(script, ';'),
    judged: ['board', 'status'],
    ...common,
    ...details,
  }));
}

function partsOf(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Makes some symbols of a board count as another. */
export function alike(symbols: RegExp, symbol: string): Blur {
  return (answer) => ({
    ...answer,
    board: answer.board.map((row) => row.replace(symbols, symbol)),
  });
}

/** A board of this size, from the rows of its top left part, split by `/`. */
export function padded(corner: string, width: number, height: number = width): string {
  const rows = partsOf(corner, '/');
  return Array.from({ length: height }, (_, y) => (rows[y] ?? '').padEnd(width, '.')).join('\n');
}
