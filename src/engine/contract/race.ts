import type { Kit, Sight } from './game.ts';

/** R1, R2: how a race in a solo game is judged. It decides nothing in any racer's run. */
export interface Judge<K extends Kit = Kit> {
  /** The most points win, or the first to finish the level. */
  readonly goal: 'score' | 'finish';
  /** The mode for a race against a time limit, where the game's first does not suit one. */
  readonly mode?: K['mode'];
  /** How far a racer has come, from 0. `start` is a sight of the same level as it began. */
  progress(sight: Sight<K>, start: Sight<K>): number;
  /** The progress that finishing the level takes, where that is known. */
  target?(start: Sight<K>): number;
  /** Where a first move decides the board: one for all racers to begin with. */
  opening?(start: Sight<K>): K['action'] | undefined;
  /** Whether a move is of that kind. A ghost's first such move is made for whoever races it. */
  isOpening?(move: K['action'], start: Sight<K>): boolean;
}

/** Where a racer stands. */
export interface Position {
  readonly level: number;
  readonly hasFinished: boolean;
  /** The time that he has taken. */
  readonly ticks: number;
  readonly progress: number;
}

/** What sets two racers apart. The amount is above 0 if the first leads, and 0 in a tie. */
export interface Lead {
  /** `finish`: only one of them has finished, and the amount is 1 or −1. */
  readonly by: 'levels' | 'finish' | 'ticks' | 'progress';
  readonly amount: number;
}

export function positionOf<K extends Kit>(
  judge: Judge<K>,
  sight: Sight<K>,
  start: Sight<K>,
  ticks: number,
): Position {
  const hasFinished = sight.status === 'cleared' || sight.status === 'won';
  return { level: sight.level, hasFinished, ticks, progress: judge.progress(sight, start) };
}

/** R2: those who finish rank by time, ahead of the rest, who rank by progress. */
export function leadOf(goal: Judge['goal'], one: Position, other: Position): Lead {
  const byProgress: Lead = { by: 'progress', amount: one.progress - other.progress };
  if (goal === 'score') return byProgress;
  if (one.level !== other.level) return { by: 'levels', amount: one.level - other.level };
  if (one.hasFinished !== other.hasFinished) {
    return { by: 'finish', amount: one.hasFinished ? 1 : -1 };
  }
  return one.hasFinished ? { by: 'ticks', amount: other.ticks - one.ticks } : byProgress;
}
