import type { Run } from '../../engine/run/run.ts';
import { Failure } from '../../server/failure.ts';

// A bot that loops blocks its own thread, so only another can notice. They share a few numbers.

const SLOW_SECONDS = 5;
const LOOK_EVERY_MS = 100;

/** The places of the shared numbers. `TURN` counts what the bot was asked, and is 0 in between. */
const [TURN, SEED, TICK] = [0, 1, 2];
const PLACES = 3;
/** In place of a tick, while the bot's module loads. */
const LOADING = -1;

/** The bot's side: it marks when the bot is at work, and on what. */
export class Stopwatch {
  readonly #shared: Float64Array;
  #turns = 0;

  constructor(shared: Float64Array) {
    this.#shared = shared;
  }

  /** Without a run, the work is to load the bot. */
  start(run?: Run): void {
    this.#shared[SEED] = run?.setup.seed ?? 0;
    this.#shared[TICK] = run?.tick ?? LOADING;
    this.#shared[TURN] = ++this.#turns;
  }

  stop(): void {
    this.#shared[TURN] = 0;
  }
}

export interface Watch {
  /** The most seconds for one answer; past them the work fails. */
  readonly limit: number | undefined;
  /** Hears of a slow answer, once a game. */
  readonly onSlow: (message: string) => void;
}

/** Watches work on another thread, which must make a `Stopwatch` of the numbers that it is given. */
export async function watched<Result>(
  work: (shared: Float64Array) => Promise<Result>,
  watch: Watch,
): Promise<Result> {
  const shared = new Float64Array(new SharedArrayBuffer(PLACES * Float64Array.BYTES_PER_ELEMENT));
  let timer: NodeJS.Timeout | undefined;
  const outOfTime = new Promise<never>((_, reject) => {
    timer = setInterval(lookerAt(shared, watch, reject), LOOK_EVERY_MS);
  });
  try {
    return await Promise.race([work(shared), outOfTime]);
  } finally {
    clearInterval(timer);
  }
}

function lookerAt(shared: Float64Array, watch: Watch, fail: (why: Failure) => void): () => void {
  let seen = { turn: 0, since: 0 };
  let slowSeed: number | undefined;
  return () => {
    const [turn = 0, seed = 0, tick = 0] = shared;
    if (turn === 0) return;
    if (turn !== seen.turn) seen = { turn, since: performance.now() };
    const seconds = (performance.now() - seen.since) / 1000;
    const task = tick === LOADING ? 'loaded' : `answered on seed ${seed} at tick ${tick}`;
    if (watch.limit !== undefined && seconds >= watch.limit) {
      const message = `The bot has not ${task} within the time limit of ${watch.limit} s`;
      fail(new Failure('bot-failed', message));
    } else if (seconds >= SLOW_SECONDS && seed !== slowSeed) {
      slowSeed = seed;
      const advice = watch.limit === undefined ? '; --time-limit would end the wait' : '';
      watch.onSlow(`The bot has not ${task} after ${SLOW_SECONDS} s${advice}`);
    }
  };
}
