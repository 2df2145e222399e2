import type { Page } from '@playwright/test';
import type { Replay } from '../../src/index.ts';

// What a player has, read from the stored formats of docs/formats.md, and what is missing of it.

interface Played {
  readonly ticket: { id: string };
  readonly replay: Replay;
  readonly name?: string;
}

export interface Drawing {
  readonly game: string;
  readonly name: string;
  readonly board: readonly string[];
}

/** The parts of an export file that matter here. A browser's storage is read into the same shape. */
export interface Stored {
  readonly saves: readonly Played[];
  readonly entries: readonly [string, unknown][];
  readonly drafts: readonly [string, string][];
}

export interface Belongings {
  readonly runs: readonly Played[];
  readonly drafts: readonly Drawing[];
  /** Kept levels and collections, by key. */
  readonly shelf: ReadonlyMap<string, unknown>;
}

/** What the player has asked for in one step, and so may be gone after it. */
export interface Consent {
  /** The drawing on screen, which was changed. */
  readonly redrawn?: Drawing;
  /** The name of a level or draft that was deleted. */
  readonly deleted?: string;
  /** Whether a run that bears this name instead has been renamed on purpose. */
  readonly isRenamedTo?: (name: string) => boolean;
}

export async function readStored(page: Page): Promise<Stored> {
  // As text it crosses to Node many times faster.
  const json = await page.evaluate(async () => {
    const answer = <R>(request: IDBRequest<R>) =>
      new Promise<R>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const under = (prefix: string) =>
      Object.entries<string>(localStorage).filter(([key]) => key.startsWith(`recuadro.${prefix}`));
    const saves = under('save.').map(([, text]) => JSON.parse(text).value);
    const drafts = under('draft.');
    if ((await indexedDB.databases()).length === 0)
      return JSON.stringify({ saves, drafts, entries: [] });
    const database = await answer(indexedDB.open('recuadro'));
    const store = database.transaction('entries').objectStore('entries');
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    const entries = keys.map((key, index) => [key, values[index]]);
    return JSON.stringify({ saves, drafts, entries });
  });
  return JSON.parse(json);
}

export function belongingsIn({ saves, entries, drafts }: Stored): Belongings {
  const byKey = new Map(entries);
  const recorded = entries.flatMap(([key, value]) => {
    if (!key.startsWith('run/')) return [];
    const { id, ticket, name } = value as Played & { id: string };
    const replay = byKey.get(`replay/${id}`) as Replay | undefined;
    return replay ? [{ ticket, name, replay }] : [];
  });
  return {
    runs: [...saves, ...recorded].filter(wasPlayed),
    drafts: drafts.map(([, text]) => JSON.parse(text).value),
    shelf: new Map(entries.filter(([key]) => /^shelf\/.*\/(board|collection|levels)\//.test(key))),
  };
}

function wasPlayed({ replay }: Played) {
  return replay.actions.length > 0 || replay.result?.status !== 'playing';
}

/** A run that went two ways has a ticket for each, which differ after a dot. */
const firstTicketOf = ({ ticket }: Played) => ticket.id.split('.')[0]!;

function holdsMovesOf(later: Played, earlier: Played) {
  const { actions } = earlier.replay;
  return String(later.replay.actions.slice(0, actions.length)) === String(actions);
}

function isSameDrawing(a: Drawing, b: Drawing) {
  return a.game === b.game && a.name === b.name && a.board.join('\n') === b.board.join('\n');
}

/** Each thing that was in `before`, is not in `after`, and was not given up. */
export function lossesBetween(before: Belongings, after: Belongings, consent: Consent = {}) {
  return [
    ...lostRuns(before, after, consent),
    ...lostDrafts(before, after, consent),
    ...[...before.shelf]
      .filter(([key]) => !after.shelf.has(key))
      .filter(
        ([, value]) => consent.deleted === undefined || (value as Drawing).name !== consent.deleted,
      )
      .map(([key]) => `the kept ${key}`),
  ];
}

function lostRuns(before: Belongings, after: Belongings, { isRenamedTo }: Consent) {
  return before.runs.flatMap((run) => {
    const { ticket, replay, name } = run;
    const ways = after.runs.filter((each) => firstTicketOf(each) === firstTicketOf(run));
    const what = `the run ${ticket.id} of ${replay.game}, with ${replay.actions.length} actions`;
    if (!ways.some((each) => holdsMovesOf(each, run))) return [what];
    const names = ways.flatMap((each) => each.name ?? []);
    const keepsName =
      name === undefined || names.some((each) => each === name || isRenamedTo?.(each));
    return keepsName ? [] : [`the name "${name}" of ${what}`];
  });
}

function lostDrafts(before: Belongings, after: Belongings, { redrawn, deleted }: Consent) {
  const kept = [...after.shelf].filter(([key]) => key.includes('/board/'));
  const accounted = [...after.drafts, ...kept.map(([, level]) => level as Drawing)];
  if (redrawn) accounted.push(redrawn);
  return before.drafts
    .filter((draft) => draft.name !== deleted)
    .filter((draft) => !accounted.some((each) => isSameDrawing(each, draft)))
    .map(({ game, name, board }) => `the draft "${name}" of ${game}: ${board.join('/')}`);
}
