import type { Options } from '../../../engine/contract/game.ts';
import { MAX_SEATS } from '../../../engine/party/match.ts';
import { startRun } from '../../../engine/run/run.ts';
import { type Report, serve } from '../../../stage/worker/serve.ts';
import { LOADING, type Outcome, playOut, type Turn } from '../../../tournament/outcome.ts';
import { prepareSandbox, sandboxed } from '../../../tournament/sandbox/sandbox.ts';
import { usualMaxTicks } from '../../../tournament/schedule.ts';
import { loadGameForBots } from '../../worker/games.ts';

interface Task {
  readonly game: string;
  readonly options: Options;
  /** By seat. */
  readonly sources: readonly string[];
  readonly hangs: readonly Turn[];
}

/** Every turn is told, as one number, since the page must know whose it was if no other follows. */
function onTurn({ seat, tick }: Turn): void {
  postMessage({ progress: (tick - LOADING) * MAX_SEATS + seat } satisfies Report);
}

export const JOBS = {
  async play({ game: id, options, sources, hangs }: Task): Promise<Outcome> {
    const [game] = await Promise.all([loadGameForBots(id, options), prepareSandbox()]);
    const pace = { maxTicks: usualMaxTicks(startRun(game, options)) };
    const table = { game, options, pace, players: sources.map(sandboxed) };
    return { ...(await playOut(table, { hangs, onTurn })), log: [] };
  },
};

serve(JOBS);
