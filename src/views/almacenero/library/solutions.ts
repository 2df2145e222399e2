import * as v from 'valibot';
import { RecuadroError } from '../../../engine/errors.ts';
import { directionsOf, replayMoves } from '../../../games/almacenero/tools/files/lurd.ts';
import type { Collection, Level } from '../../../games/almacenero/tools/files/types.ts';
import type { Shelf } from '../../../stage/view.ts';
import type { StoredCollection } from './collections.ts';
import { boardIdOf, fingerprint } from './fingerprint.ts';

// Each of the player's solutions has a key of its own, `solution/<board id>/<fingerprint>`, and the
// best are picked when they are read: so a merge of two shelves keeps the best of both.

const SolutionSchema = v.object({ version: v.literal(1), lurd: v.string() });

export interface Solution {
  readonly lurd: string;
  readonly steps: number;
  readonly pushes: number;
}

export interface Bests {
  readonly byMoves: Solution;
  readonly byPushes: Solution;
}

/** The player's move lists, by the id of their board. */
export type OwnSolutions = ReadonlyMap<string, readonly string[]>;

const keyOf = (boardId: string, lurd: string): string => `solution/${boardId}/${fingerprint(lurd)}`;

/** Those of one board, or of all. */
export async function ownSolutions(shelf: Shelf, boardId?: string): Promise<OwnSolutions> {
  const own = new Map<string, string[]>();
  for (const [key, value] of await shelf.list(boardId ? `solution/${boardId}/` : 'solution/')) {
    const id = key.split('/')[1]!;
    if (v.is(SolutionSchema, value)) own.set(id, [...(own.get(id) ?? []), value.lurd]);
  }
  return own;
}

/** Stored moves are played again before they are believed. */
function proven(board: readonly string[], lurd: string): Solution[] {
  if (/[^lurd]/i.test(lurd)) return [];
  try {
    const replayed = replayMoves(board, directionsOf(lurd.toLowerCase()));
    return replayed.result === 'won' ? [replayed] : [];
  } catch (error) {
    if (error instanceof RecuadroError) return [];
    throw error;
  }
}

/** S8. A tie in one count goes to the other, and then to the earlier in the list. */
export function bestOf(board: readonly string[], lurds: readonly string[]): Bests | undefined {
  const solutions = lurds.flatMap((lurd) => proven(board, lurd));
  const [byMoves] = solutions.toSorted((a, b) => a.steps - b.steps || a.pushes - b.pushes);
  const [byPushes] = solutions.toSorted((a, b) => a.pushes - b.pushes || a.steps - b.steps);
  return byMoves && byPushes && { byMoves, byPushes };
}

function lurdsOf(bests: Bests | undefined): string[] {
  return bests ? [...new Set([bests.byMoves.lurd, bests.byPushes.lurd])] : [];
}

/** Keeps a solution if it is the player's best by either count, and drops those that it beats. */
export async function recordSolution(
  shelf: Shelf,
  board: readonly string[],
  lurd: string,
): Promise<void> {
  const id = boardIdOf(board);
  const before = (await ownSolutions(shelf, id)).get(id) ?? [];
  const kept = lurdsOf(bestOf(board, [...before, lurd]));
  if (before.includes(lurd) || !kept.includes(lurd)) return;
  if (!(await shelf.put(keyOf(id, lurd), { version: 1, lurd }))) return;
  const beaten = before.filter((each) => !kept.includes(each) && proven(board, each).length > 0);
  for (const each of beaten) await shelf.remove(keyOf(id, each));
}

/** The best of the player's solutions and of those that came with the level. */
export async function bestsOfLevel(
  shelf: Shelf,
  { board, solutions }: Level,
): Promise<Bests | undefined> {
  const id = boardIdOf(board);
  return bestOf(board, [...solutions, ...((await ownSolutions(shelf, id)).get(id) ?? [])]);
}

/** The collection for a file: each level with the solutions that it came with, and the player's. */
export function withSolutions(
  { title, levels, boards }: StoredCollection,
  own: OwnSolutions,
): Collection {
  const solve = (level: Level, index: number): Level => {
    const mine = lurdsOf(bestOf(level.board, own.get(boards[index]!) ?? []));
    const given = level.solutions
      .flatMap((lurd) => proven(level.board, lurd))
      .map(({ lurd }) => lurd);
    return { ...level, solutions: [...new Set([...given, ...mine])] };
  };
  return { title, levels: levels.map(solve) };
}
