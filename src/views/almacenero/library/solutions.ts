import * as v from 'valibot';
import { RecuadroError } from '../../../engine/errors.ts';
import { directionsOf, replayMoves } from '../../../games/almacenero/tools/files/lurd.ts';
import type { Collection, Level } from '../../../games/almacenero/tools/files/types.ts';
import type { Shelf } from '../../../stage/view.ts';
import type { StoredCollection } from './collections.ts';
import { boardIdOf, fingerprint } from './fingerprint.ts';

// Each of the player's solutions has a key of its own, `solution/<board id>/<fingerprint>`, and the
// best are picked when they are read: so a merge of two shelves keeps the best of both. What the
// optimiser made of them is kept in the same way under `improved/`, and is never the player's.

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

type Folder = 'solution' | 'improved';

/** Those of one board, or of all. */
export async function ownSolutions(
  shelf: Shelf,
  boardId?: string,
  folder: Folder = 'solution',
): Promise<OwnSolutions> {
  const own = new Map<string, string[]>();
  for (const [key, value] of await shelf.list(boardId ? `${folder}/${boardId}/` : `${folder}/`)) {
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

/** Keeps a solution if it is its folder's best by either count, and drops those that it beats. */
export async function recordSolution(
  shelf: Shelf,
  board: readonly string[],
  lurd: string,
  folder: Folder = 'solution',
): Promise<void> {
  const id = boardIdOf(board);
  const keyOf = (moves: string): string => `${folder}/${id}/${fingerprint(moves)}`;
  const before = (await ownSolutions(shelf, id, folder)).get(id) ?? [];
  const kept = lurdsOf(bestOf(board, [...before, lurd]));
  if (before.includes(lurd) || !kept.includes(lurd)) return;
  if (!(await shelf.put(keyOf(lurd), { version: 1, lurd }))) return;
  const beaten = before.filter((each) => !kept.includes(each) && proven(board, each).length > 0);
  for (const each of beaten) await shelf.remove(keyOf(each));
}

/** The best of the player's solutions and of those that came with the level. */
export async function bestsOfLevel(
  shelf: Shelf,
  { board, solutions }: Level,
): Promise<Bests | undefined> {
  const id = boardIdOf(board);
  return bestOf(board, [...solutions, ...((await ownSolutions(shelf, id)).get(id) ?? [])]);
}

/** The best that the optimiser has made for a level. */
export async function improvedOfLevel(shelf: Shelf, { board }: Level): Promise<Bests | undefined> {
  const id = boardIdOf(board);
  return bestOf(board, (await ownSolutions(shelf, id, 'improved')).get(id) ?? []);
}

/** The collection for a file: each level with the solutions that it came with, and those kept. */
export function withSolutions(
  { title, levels, boards }: StoredCollection,
  ...kept: OwnSolutions[]
): Collection {
  const solve = (level: Level, index: number): Level => {
    const mine = kept.flatMap((own) => lurdsOf(bestOf(level.board, own.get(boards[index]!) ?? [])));
    const given = level.solutions
      .flatMap((lurd) => proven(level.board, lurd))
      .map(({ lurd }) => lurd);
    return { ...level, solutions: [...new Set([...given, ...mine])] };
  };
  return { title, levels: levels.map(solve) };
}
