import * as v from 'valibot';
import { MAX_FILE_LEVELS } from '../../../engine/limits.ts';
import type { Collection, Level } from '../../../games/almacenero/tools/files/types.ts';
import type { Shelf } from '../../../stage/view.ts';
import { type Fingerprints, fingerprintsOf, givenSolutions } from './fingerprint.ts';

// A collection's id comes from its content, and nothing is ever rewritten, so two shelves merge
// by adding what either lacks:
//   collection/<id>         its card, which is all that the list of collections reads
//   levels/<id>             its levels
//   given/<id>/<fingerprint>  the solutions that came with it, one entry for each file that had any
//   name/<id>/<time>        a name that the player gave it; the latest stands
// What does not read as these schemas say is passed over, and kept.

const version = v.literal(1);
/** A collection can have a million rows, over which `v.array` would hold the page. */
const rows = v.custom<readonly string[]>(
  (board) => Array.isArray(board) && board.every((row) => typeof row === 'string'),
);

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

const NameSchema = v.object({ version, title: v.string(), at: v.number() });

type Name = v.InferOutput<typeof NameSchema>;

export type Card = v.InferOutput<typeof CardSchema> & { readonly id: string };

export interface StoredCollection extends Card {
  /** Their `solutions` are those that came in files. */
  readonly levels: readonly Level[];
}

/** Going from level to level does not read 20,000 of them again each time. */
const lastOpened = new WeakMap<Shelf, StoredCollection>();

/** Newest first. */
export async function listCollections(shelf: Shelf): Promise<Card[]> {
  const entries = await shelf.list('collection/');
  const cards: Card[] = [];
  for (const [key, card] of entries) {
    if (v.is(CardSchema, card))
      cards.push(await named(shelf, key.slice('collection/'.length), card));
  }
  return cards.sort((a, b) => b.added - a.added);
}

async function named(shelf: Shelf, id: string, card: Omit<Card, 'id'>): Promise<Card> {
  return { ...card, id, title: (await latestName(shelf, id))?.title ?? card.title };
}

async function latestName(shelf: Shelf, id: string): Promise<Name | undefined> {
  const stored = (await shelf.list(`name/${id}/`)).map(([, value]) => value);
  return stored.filter((each) => v.is(NameSchema, each)).sort((a, b) => b.at - a.at)[0];
}

export async function renameCollection(shelf: Shelf, id: string, title: string): Promise<void> {
  // The last name may have come from a device whose clock is ahead.
  const at = Math.max(Date.now(), ((await latestName(shelf, id))?.at ?? 0) + 1);
  await shelf.put(`name/${id}/${at}`, { version: 1, title, at });
}

/** Keeps a collection. If it was there already, only its solutions may be new. */
export async function addCollection(
  shelf: Shelf,
  collection: Collection,
  { id, boards, given }: Fingerprints = fingerprintsOf(collection),
): Promise<{ id: string; isNew: boolean }> {
  lastOpened.delete(shelf);
  const isThere = (await openCollection(shelf, id)) !== undefined;
  const solutions = givenSolutions(collection);
  if (solutions.length > 0) await shelf.put(`given/${id}/${given}`, { version: 1, solutions });
  if (isThere) return { id, isNew: false };
  const levels = collection.levels.map(({ title, author, board }) => ({ title, author, board }));
  // The card goes last, so that a collection is never listed without its levels.
  await shelf.put(`levels/${id}`, { version: 1, levels });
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
export async function openCollection(
  shelf: Shelf,
  id: string,
): Promise<StoredCollection | undefined> {
  const card = await shelf.get(`collection/${id}`);
  if (!v.is(CardSchema, card)) return undefined;
  const levels = await levelsOf(shelf, id);
  if (levels?.length !== card.boards.length) return undefined;

  const given = (await shelf.list(`given/${id}/`)).map(([, value]) => value);
  const solved = levels.map((level) => ({ ...level, solutions: [] as string[] }));
  for (const { solutions } of given.filter((each) => v.is(GivenSchema, each))) {
    for (const [number, lurd] of solutions) solved[number - 1]?.solutions.push(lurd);
  }
  const shelved = { ...(await named(shelf, id, card)), levels: solved };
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
  const extras = [...(await shelf.list(`given/${id}/`)), ...(await shelf.list(`name/${id}/`))];
  const keys = [`collection/${id}`, `levels/${id}`, ...extras.map(([key]) => key)];
  for (const key of keys) await shelf.remove(key);
}
