import { isFinished } from '../engine/contract/state.ts';
import { toReplay } from '../engine/run/replay.ts';
import type { Host, Shelf } from '../stage/view.ts';
import { playAddress } from './shell/game-context.ts';
import { explain, notify } from './shell/notices.tsx';
import { addressOf, go, rename } from './shell/routes.ts';
import { callWorker } from './worker/client.ts';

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
      return callWorker('advise', asked, options);
    },
    async wins() {
      const { listRuns } = await import('./storage/history.ts');
      return (await listRuns(id)).filter(({ status }) => status === 'won').reverse();
    },
    async finished() {
      const { listRuns } = await import('./storage/history.ts');
      return (await listRuns(id)).filter(isFinished);
    },
    replayOf: async (run) => (await import('./storage/history.ts')).replayOf(run.id),
    notify,
    explain,
  };
}
