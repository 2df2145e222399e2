import type { Options } from '../engine/contract/game.ts';
import { toReplay } from '../engine/run/replay.ts';
import type { Host, Shelf, View } from '../stage/view.ts';
import { notify } from './shell/notices.tsx';
import { addressOf, go, rename } from './shell/routes.ts';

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

/** The address of a game. Without a seed or a day it is a new one, whose seed is drawn as it opens. */
export function playAddress(id: string, options: Options, notes: object = {}): string {
  const seed = options.daily === undefined ? options.seed : undefined;
  const fresh = (options.daily ?? seed) === undefined ? 1 : undefined;
  return addressOf(id, 'play', { ...options, seed, fresh, ...notes });
}

export async function explain(error: unknown): Promise<string> {
  const { describeError } = await import('./shell/error-words.ts');
  return describeError(error);
}

function shelfOf(id: string): Shelf {
  const open = async (): Promise<Shelf> => (await import('./storage/shelf.ts')).openShelf(id);
  return {
    get: async (key) => (await open()).get(key),
    list: async (prefix) => (await open()).list(prefix),
    put: async (key, value) => (await open()).put(key, value),
    remove: async (key) => (await open()).remove(key),
  };
}

export function createHost(id: string): Host {
  return {
    shelf: shelfOf(id),
    play: (options, from) => go(playAddress(id, options, { from })),
    watch(run) {
      const replay = toReplay(run);
      void import('./sharing/links.ts').then(({ watchAddress }) => go(watchAddress(replay)));
    },
    edit: (board) => go(addressOf(id, 'editor', { board })),
    address: (screen, params) => addressOf(id, screen, params),
    rename,
    async ask(run, question, options) {
      const asked = { setup: run.setup, sight: run.look(), question };
      const { work } = await import('./worker/client.ts');
      return work('advise', asked, options);
    },
    async wins() {
      const { listRuns } = await import('./storage/history.ts');
      return (await listRuns(id)).filter(({ status }) => status === 'won').reverse();
    },
    notify,
    explain,
  };
}
