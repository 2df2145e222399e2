import * as v from 'valibot';
import { MAX_FILE_LEVELS } from '../../../engine/limits.ts';
import type { Collection, Level } from '../../../games/almacenero/files/types.ts';
import type { Shelf } from '../../../stage/view.ts';
import { boardIdOf, fingerprint } from './fingerprint.ts';

// A collection's id comes from its content, and nothing is ever rewritten, so two shelves merge
// by adding what either lacks:
//   collection/<id>         its card, which is all that the list of collections reads
//   levels/<id>             its levels
//   given/<id>/<fingerprint>  the solutions that came with it, one entry for each file that had any
// What does not read as these schemas say is passed over, and kept.

const version = v.literal(1);
const rows = v.array(v.string());

const CardSchema = v.object({
  version,
  title: v.string(),
  /** Milliseconds since 1970. */
  added: v.number(),
  /** The first level's board. */
  cover: rows,
  /** The id of each level's board, in order. */
  boards: v.pipe(v.array(v.string()), v.maxLength(MAX_FILE_LEVELS)),
});

const LevelsSchema = v.object({
  version,
  levels: v.array(v.object({ title: v.string(), author: v.string(), board: rows })),
});

/** Each solution is its level's number, from 1, and its moves. */
const GivenSchema = v.object({ version, solutions: v.array(v.tuple([v.number(), v.string()])) });

export type Card = v.InferOutput<typeof CardSchema> & { readonly id: string };

export interface Shelved extends Card {
  /** Their `solutions` are those that came in files. */
  readonly levels: readonly Level[];
}

/** Going from level to level does not read 20,000 of them again each time. */
const lastOpened = new WeakMap<Shelf, Shelved>();

/** Newest first. */
export async function listCollections(shelf: Shelf): Promise<Card[]> {
  const entries = await shelf.list('collection/');
  const cards = entries.flatMap(([key, card]) =>
    v.is(CardSchema, card) ? [{ ...card, id: key.slice('collection/'.length) }] : [],
  );
  return cards.sort((a, b) => b.added - a.added);
}

/** Keeps a collection. If it was there already, only its solutions may be new. */
export async function addCollection(
  shelf: Shelf,
  collection: Collection,
): Promise<{ id: string; isNew: boolean }> {
  const levels = collection.levels.map(({ title, author, board }) => ({ title, author, board }));
  const id = fingerprint(
    JSON.stringify(levels.map(({ title, author, board }) => [title, author, board])),
  );
  const solutions = collection.levels.flatMap((level, index) =>
    level.solutions.map((lurd) => [index + 1, lurd]),
  );
  lastOpened.delete(shelf);
  if (solutions.length > 0) {
    await shelf.put(`given/${id}/${fingerprint(JSON.stringify(solutions))}`, {
      version: 1,
      solutions,
    });
  }
  if (await openCollection(shelf, id)) return { id, isNew: false };
  // The card goes last, so that a collection is never listed without its levels.
  await shelf.put(`levels/${id}`, { version: 1, levels });
  const boards = levels.map(({ board }) => boardIdOf(board));
  const card = {
    version: 1,
    title: collection.title,
    added: Date.now(),
    cover: levels[0]!.board,
    boards,
  };
  await shelf.put(`collection/${id}`, card);
  return { id, isNew: true };
}

/** Nothing if it is not there, or not whole. */
export async function openCollection(shelf: Shelf, id: string): Promise<Shelved | undefined> {
  const card = await shelf.get(`collection/${id}`);
  if (!v.is(CardSchema, card)) return undefined;
  const given = (await shelf.list(`given/${id}/`)).map(([, value]) => value);
  const levels = await levelsOf(shelf, id);
  if (levels?.length !== card.boards.length) return undefined;

  const solved = levels.map((level) => ({ ...level, solutions: [] as string[] }));
  for (const { solutions } of given.filter((each) => v.is(GivenSchema, each))) {
    for (const [number, lurd] of solutions) solved[number - 1]?.solutions.push(lurd);
  }
  const shelved = { ...card, id, levels: solved };
  lastOpened.set(shelf, shelved);
  return shelved;
}

async function levelsOf(
  shelf: Shelf,
  id: string,
): Promise<readonly Omit<Level, 'solutions'>[] | undefined> {
  const last = lastOpened.get(shelf);
  if (last?.id === id) return last.levels;
  const stored = await shelf.get(`levels/${id}`);
  return v.is(LevelsSchema, stored) ? stored.levels : undefined;
}

/** The player's own solutions belong to boards, not to a collection, and stay. */
export async function removeCollection(shelf: Shelf, id: string): Promise<void> {
  lastOpened.delete(shelf);
  const given = (await shelf.list(`given/${id}/`)).map(([key]) => key);
  for (const key of [`collection/${id}`, `levels/${id}`, ...given]) await shelf.remove(key);
}
