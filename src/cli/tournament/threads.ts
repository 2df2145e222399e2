import { createPool, type Pool } from '../../server/threads/pool.ts';
import { despiteHangs, HANG_SECONDS, type Outcome, type Turn } from '../../tournament/outcome.ts';
import { type Fixture, inLanes } from '../../tournament/schedule.ts';
import { onAnyExit } from '../processes.ts';
import { type Progress, startProgress } from '../progress.ts';
import type { Entrant } from './entries.ts';
import { Pulse } from './pulse.ts';
import type { Terms, work } from './worker.ts';

export const USUAL_SECONDS = 2;

type Task = Omit<Parameters<typeof work>[0], 'shared'>;

interface Contest<Result> {
  readonly terms: Terms;
  readonly entrants: readonly Entrant[];
  readonly fixtures: readonly Fixture[];
  readonly jobs: number;
  /** Gives what is to be kept of a game. */
  readonly onOutcome: (outcome: Outcome, fixture: Fixture, bar: Progress) => Promise<Result>;
  readonly hangSeconds?: number;
}

const pulses = new Set<Pulse>();

function killPrograms(): void {
  for (const pulse of pulses) pulse.killPrograms();
}

/** Plays every fixture, on threads and with a progress bar. */
export async function playFixtures<Result>(contest: Contest<Result>): Promise<Result[]> {
  const { terms, entrants, fixtures, jobs, onOutcome, hangSeconds = HANG_SECONDS } = contest;
  const worker = new URL('./worker.ts', import.meta.url);
  const pool = createPool<typeof work>(worker, Math.min(jobs, fixtures.length));
  const progress = startProgress(fixtures.length, 'games');
  if (entrants.some((entrant) => 'command' in entrant)) onAnyExit(killPrograms);
  try {
    return await inLanes(fixtures, pool.size, async (fixture) => {
      const seated = fixture.seats.map((entry) => entrants[entry ?? -1]);
      const task = { ...terms, seed: fixture.seed, seated };
      const outcome = await despiteHangs((hangs) => attempt(pool, { ...task, hangs }, hangSeconds));
      progress.add();
      return onOutcome(outcome, fixture, progress);
    });
  } finally {
    progress.stop();
    await pool.close();
    killPrograms();
  }
}

/** Gives the turn at which a sandboxed bot hung, if its thread had to be ended. */
async function attempt(
  pool: Pool<typeof work>,
  task: Task,
  hangSeconds: number,
): Promise<Outcome | Turn> {
  const pulse = new Pulse();
  const ending = new AbortController();
  let seen = { beats: 0, seconds: 0 };
  // Looks are counted, not the clock, so that a laptop's sleep fails nobody.
  const timer = setInterval(() => {
    const { beats, turn } = pulse;
    seen = { beats, seconds: beats === seen.beats ? seen.seconds + 1 : 0 };
    const isSandboxed = beats > 0 && 'source' in task.seated[turn.seat]!;
    if (isSandboxed && seen.seconds >= hangSeconds) ending.abort(turn);
  }, 1000);
  pulses.add(pulse);
  try {
    return await pool.run({ ...task, shared: pulse.shared }, ending.signal);
  } catch (error) {
    if (!ending.signal.aborted) throw error;
    return ending.signal.reason as Turn;
  } finally {
    clearInterval(timer);
    pulse.killPrograms();
    pulses.delete(pulse);
  }
}
