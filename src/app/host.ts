import type { Options } from '../engine/contract.ts';
import { toReplay } from '../engine/replay.ts';
import type { Host, Shelf, View } from '../stage/view.ts';
import { notify } from './notices.tsx';
import { addressOf, go } from './routes.ts';
import { randomSeed } from './storage/saves.ts';

/** One game, as every screen of its gets it. */
export interface Cabinet {
  readonly id: string;
  readonly name: string;
  readonly view: View;
  readonly host: Host;
}

export interface GameScreenProps {
  readonly cabinet: Cabinet;
  readonly params: URLSearchParams;
}

/** The address of a new game. It carries a seed, so that a reload finds the same game. */
export function playAddress(id: string, options: Options, notes: object = {}): string {
  const seed = options.daily === undefined ? (options.seed ?? randomSeed()) : undefined;
  return addressOf(id, 'play', { ...options, seed, ...notes });
}

export async function explain(error: unknown): Promise<string> {
  const { describeError } = await import('./error-words.ts');
  return describeError(error);
}

function shelfOf(id: string): Shelf {
  const root = `shelf/${id}/`;
  const database = (): Promise<typeof import('./storage/database.ts')> =>
    import('./storage/database.ts');
  return {
    get: async (key) => (await database()).readEntry(root + key),
    async list(prefix) {
      const entries = await (await database()).listEntries(root + prefix);
      return entries.map(([key, value]) => [key.slice(root.length), value]);
    },
    put: async (key, value) => (await database()).writeEntries([[root + key, value]]),
    remove: async (key) => void (await (await database()).writeEntries([[root + key, undefined]])),
  };
}

export function createHost(id: string): Host {
  return {
    shelf: shelfOf(id),
    play: (options, from) => go(playAddress(id, options, { from })),
    watch(run) {
      const replay = toReplay(run);
      void import('./workshop/links.ts').then(({ watchAddress }) => go(watchAddress(replay)));
    },
    edit: (board) => go(addressOf(id, 'editor', { board })),
    address: (screen, params) => addressOf(id, screen, params),
    async ask(sight, question, options) {
      const { work } = await import('./work/client.ts');
      return work('advise', { sight, question }, options);
    },
    async wins() {
      const { listRuns } = await import('./storage/history.ts');
      const won = (await listRuns(id)).filter(({ status }) => status === 'won').reverse();
      return won.map(({ table, assisted, score, stats }) => ({ table, assisted, score, stats }));
    },
    notify,
    explain,
  };
}
