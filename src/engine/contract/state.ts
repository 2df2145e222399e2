import { createDice, type Dice } from '../board/random.ts';
import { MAX_SCORE } from '../limits.ts';

export type Status = 'playing' | 'cleared' | 'won' | 'lost';

/** Whether a run, or the record of one, has come to its end. A cleared level is no end. */
export function isFinished({ status }: { readonly status: Status }): boolean {
  return status === 'won' || status === 'lost';
}

export const CLOCK_NOT_STARTED = -1;

/** The part of a game's state that the engine reads too. */
export interface State<Cause extends string = string> extends Dice {
  level: number;
  status: Status;
  /** `ended` is the test control that ends any game. */
  cause: Cause | 'ended' | undefined;
  score: number;
  /** The tick at which the level's clock started. Undo leaves it as it is (A6). */
  clockStart: number;
}

/** Do not open a literal by spreading this: V8 then gives each state a shape of its own, and slows. */
export function freshState(setup: { seed: number; level: number }): State<never> {
  return {
    random: createDice(setup.seed).random,
    level: setup.level,
    status: 'playing',
    cause: undefined,
    score: 0,
    clockStart: CLOCK_NOT_STARTED,
  };
}

export function addScore(state: State, points: number): void {
  state.score = Math.min(MAX_SCORE, state.score + points);
}

export function lose<Cause extends string>(state: State<Cause>, cause: NoInfer<Cause>): void {
  state.status = 'lost';
  state.cause = cause;
}

/** A1: the last level wins the run, and a custom board is a campaign of one level. */
export function finishLevel(state: State, setup: { board?: string }, lastLevel: number): void {
  const isLast = setup.board !== undefined || state.level >= lastLevel;
  state.status = isLast ? 'won' : 'cleared';
}

export function startClock(state: State, tick: number): void {
  if (state.clockStart === CLOCK_NOT_STARTED) state.clockStart = tick;
}

export function ticksOnClock(state: State, tick: number): number {
  return state.clockStart === CLOCK_NOT_STARTED ? 0 : tick - state.clockStart;
}
