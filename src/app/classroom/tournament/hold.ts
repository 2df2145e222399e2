import { MAX_SEATS } from '../../../engine/party/match.ts';
import type { AskOptions } from '../../../stage/board.ts';
import { connect, type WorkerCall } from '../../../stage/worker/connect.ts';
import {
  despiteHangs,
  HANG_SECONDS,
  LOADING,
  type Outcome,
  type Turn,
} from '../../../tournament/outcome.ts';
import { rank, type Rank } from '../../../tournament/ranking.ts';
import { inLanes, namesOf, scheduleOf } from '../../../tournament/schedule.ts';
import { cancelled } from '../../shell/slices.ts';
import type { JOBS } from './worker.ts';
// oxlint-disable-next-line import/default -- The bundler gives the address as the default export.
import workerAddress from './worker.ts?worker&url';

/** Each may fill two sandboxes, and a school's computers have little memory. */
const MOST_WORKERS = 8;

export interface Terms {
  readonly game: string;
  readonly isMatch: boolean;
  readonly games: number;
  /** Each bot's source, by the name of its file. */
  readonly bots: ReadonlyMap<string, string>;
}

type Task = Parameters<typeof JOBS.play>[0];

/** Plays a tournament on workers, which last until the signal aborts. Nothing if it is cancelled. */
export async function hold(
  { game, isMatch, games, bots }: Terms,
  { signal, onProgress }: Required<AskOptions>,
): Promise<Rank[] | undefined> {
  const files = [...bots.keys()].sort();
  const fixtures = scheduleOf({ entries: files.length, isMatch, firstSeed: 0, games });
  const length = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  const workers = Array.from({ length }, () => connect<typeof JOBS>(workerAddress, signal));
  let played = 0;
  try {
    const outcomes = await inLanes(fixtures, length, async ({ seed, seats }, lane) => {
      const options = isMatch ? { seed, mode: 'party' } : { seed };
      const sources = seats.map((entry) => bots.get(files[entry!]!)!);
      const outcome = await despiteHangs((hangs) =>
        attempt(workers[lane]!, { game, options, sources, hangs }, signal),
      );
      onProgress(++played / fixtures.length);
      return outcome;
    });
    return rank(namesOf(files), fixtures, outcomes);
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}

/** Gives the turn at which a bot hung, if its worker had to be ended. */
async function attempt(
  call: WorkerCall<typeof JOBS>,
  task: Task,
  signal: AbortSignal,
): Promise<Outcome | Turn> {
  if (signal.aborted) throw cancelled();
  const ending = new AbortController();
  signal.addEventListener('abort', () => ending.abort(), { signal: ending.signal });
  let turn: Turn | undefined;
  let seconds = 0;
  function onProgress(told: number): void {
    turn = { seat: told % MAX_SEATS, tick: Math.floor(told / MAX_SEATS) + LOADING };
    seconds = 0;
  }
  // Looks are counted, not the clock, so that a laptop's sleep fails nobody.
  const timer = setInterval(() => turn && ++seconds > HANG_SECONDS && ending.abort(), 1000);
  try {
    const outcome = await call('play', task, { signal: ending.signal, onProgress });
    if (signal.aborted) throw cancelled();
    return outcome ?? turn!;
  } finally {
    clearInterval(timer);
    ending.abort();
  }
}
