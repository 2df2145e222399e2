import type { Replay } from '../engine/run/replay.ts';

export const HAND_IN_KIND = 'recuadro-hand-in';

/** A bug report, as a student writes it. */
export interface Report {
  readonly title: string;
  /** The number of the rule that he says is broken, such as `L6`. */
  readonly rule: string;
  readonly expected: string;
  readonly observed: string;
  /** The whole game, which names its build. None for a fault of a screen, such as the high scores. */
  readonly replay?: Replay;
  /** Where in the replay it shows: at this tick, once so many actions had been taken. */
  readonly moment?: { readonly tick: number; readonly actions: number };
}

/** The one file that a student hands in. docs/formats.md describes it. */
export interface HandIn {
  readonly kind: typeof HAND_IN_KIND;
  readonly version: 1;
  readonly game: string;
  /** The code in his link, by which the teacher's plan knows him. */
  readonly build: string;
  /** As he typed it. */
  readonly student: string;
  readonly reports: readonly Report[];
}

/** What a hand-in may hold. The form keeps within these, and grading refuses what does not. */
export const HAND_IN_LIMITS = {
  reports: 100,
  titleLength: 120,
  textLength: 2000,
  bytes: 20_000_000,
};
