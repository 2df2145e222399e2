import type { Dice } from '../board/random.ts';
import type { Kit } from '../contract/game.ts';
import type { Ruleset } from '../contract/ruleset.ts';
import type { Status } from '../contract/state.ts';
import type { Referee } from './referee.ts';

/** What a pupil's program reads. */
export interface Input {
  readonly board: readonly string[];
  readonly actions: readonly string[];
}

/** The numbers that may follow the status, each after its name. */
export const FIGURES = ['score', 'speed'] as const;
type Figure = (typeof FIGURES)[number];

/** What it prints. */
export interface Answer extends Readonly<Partial<Record<Figure, number>>> {
  readonly board: readonly string[];
  readonly status: Status;
}

/** Takes out of an answer, whose board is in lower case, what may differ between right ones. */
export type Blur = (answer: Answer) => Answer;

export interface Case extends Input {
  readonly rule: string;
  /** What should happen, as a sentence without its full stop. */
  readonly title: string;
  /** The parts of the answer that are compared: as few as show the rule. */
  readonly judged: readonly (keyof Answer)[];
  readonly blur?: Blur;
  /** It rests on a † decision, which the original specification leaves open. */
  readonly isDecision?: boolean;
  /** Other rules that it leans on. While one of them fails, it would only repeat that failure. */
  readonly needs?: readonly string[];
}

/** Some lines of a random game, after which it can be judged, and the rule that they show most. */
export interface Turn {
  readonly rule: string;
  readonly actions: readonly string[];
}

/** It keeps to what the original specification fixes. */
export interface RandomGame extends Pick<Case, 'board' | 'judged'> {
  readonly turns: readonly Turn[];
}

/** What `recuadro check` knows of one game. */
export interface Checker<K extends Kit = Kit> {
  /** The rules that it covers, each with a few words. */
  readonly rules: Readonly<Record<string, string>>;
  readonly cases: readonly Case[];
  /** For every answer, before a case's own. */
  readonly blur?: Blur;
  start(ruleset: Ruleset<K>, board: readonly string[]): Referee<K>;
  randomGame(ruleset: Ruleset<K>, dice: Dice): RandomGame;
}

/** What these rules answer to an input. */
export function answerOf<K extends Kit>(
  checker: Checker<K>,
  ruleset: Ruleset<K>,
  { board, actions }: Input,
): Answer {
  const referee = checker.start(ruleset, board);
  for (const line of actions) referee.read(line);
  return referee.answer();
}
