import { splitLines } from '../../../../engine/board/drawing.ts';
import type { Direction } from '../../../../engine/board/grid.ts';
import type { Move } from '../../../../engine/contract/actions.ts';
import { rulesetOf } from '../../../../engine/contract/ruleset.ts';
import { quote, RecuadroError } from '../../../../engine/errors.ts';
import { almacenero } from '../../index.ts';
import { layOut, NO_BOX, notation } from '../../rules/board.ts';
import type { Layout } from '../../rules/types.ts';
import { checkFileSize, MAX_MOVES } from './limits.ts';
import { unpack, type Unpacked } from './run-length.ts';

const DIRECTION_OF: Readonly<Record<string, Direction>> = {
  l: 'left',
  u: 'up',
  r: 'right',
  d: 'down',
};

export interface Replayed {
  /** The moves that were made, with pushes in capitals. */
  readonly lurd: string;
  readonly steps: number;
  readonly pushes: number;
  /** It ends at the move that wins, before one that cannot be made, or when the moves run out. */
  readonly result: 'won' | 'blocked' | 'unfinished';
}

/** Reads moves in any case, with run lengths and line breaks. Bad ones throw a `RecuadroError`. */
export function parseLurd(text: string): Direction[] {
  checkFileSize(text.length);
  for (const [index, line] of splitLines(text).entries()) {
    const stray = /[^lurdLURD\d()*\s]/u.exec(line);
    if (!stray) continue;
    const [subject] = stray;
    const facts = { reason: 'unknown-move', subject, line: index + 1, column: stray.index + 1 };
    throw new RecuadroError('invalid-file', `${quote(subject)} is not l, u, r or d`, facts);
  }
  const moves = unpackMoves(text);
  if ('text' in moves) return [...directionsOf(moves.text)];
  if (moves.failure === 'malformed') {
    const message = 'The moves have a count or a bracket that belongs to nothing';
    throw new RecuadroError('invalid-file', message, { reason: 'bad-run-length' });
  }
  const facts = { reason: 'too-many-moves', limit: MAX_MOVES };
  throw new RecuadroError('invalid-file', `A list has at most ${MAX_MOVES} moves`, facts);
}

/** Plays moves on a board in mode `classic`, which is also how they are written as LURD. */
export function replayMoves(board: readonly string[], moves: Iterable<Direction>): Replayed {
  return replayOn(classicLayout(board), moves);
}

export function classicLayout(board: readonly string[]): Layout {
  return layOut(notation.parse(board.join('\n')), true);
}

/** As `replayMoves`, but it changes the layout. */
export function replayOn(layout: Layout, moves: Iterable<Direction>): Replayed {
  const { laws } = rulesetOf(almacenero, { mode: 'classic' });
  const letters: string[] = [];
  let result: Replayed['result'] = 'unfinished';
  for (const dir of moves) {
    if (layout.waiting === 0) break;
    if (!laws.canStep(layout, dir)) {
      result = 'blocked';
      break;
    }
    letters.push(laws.step(layout, dir) === NO_BOX ? dir[0]! : dir[0]!.toUpperCase());
  }
  if (layout.waiting === 0) result = 'won';
  return { lurd: letters.join(''), steps: layout.steps, pushes: layout.pushes, result };
}

/** One small letter a move. A `*` only marks where a saved game stood. */
export function unpackMoves(text: string): Unpacked {
  return unpack(text.replaceAll(/[\s*]+/g, '').toLowerCase(), MAX_MOVES);
}

export function* directionsOf(letters: string): Generator<Direction> {
  for (const letter of letters) yield DIRECTION_OF[letter]!;
}

/** The moves that stand since the level last began, as LURD. */
export function lurdOf(board: string, standing: readonly Move[]): string {
  const since = standing.slice(standing.findLastIndex(({ type }) => type === 'restart') + 1);
  const dirs = since.flatMap((move): Direction[] =>
    move.type === 'move' ? [move.dir as Direction] : [],
  );
  return replayMoves(board.split('\n'), dirs).lurd;
}
