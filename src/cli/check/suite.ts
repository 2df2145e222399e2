import { createDice } from '../../engine/board/random.ts';
import {
  type Answer,
  answerOf,
  type Case,
  type Checker,
  type Input,
  type RandomGame,
} from '../../engine/check/checker.ts';
import { type Ruleset, versionsOf } from '../../engine/contract/ruleset.ts';
import { CHECKERS } from '../../games/checkers.ts';
import { findGame } from '../../games/index.ts';
import { Failure } from '../../server/failure.ts';

export interface SuiteOptions {
  /** Whether our † decisions are judged too. */
  readonly decisions?: boolean;
  readonly seed: number;
  readonly games: number;
}

/** All that one program is asked. Cases and games come shortest first. */
export interface Suite {
  readonly game: string;
  readonly checker: Checker;
  readonly rules: readonly string[];
  readonly cases: readonly Case[];
  readonly games: readonly RandomGame[];
  expected(input: Input): Answer;
}

export function suiteOf(name: string, { decisions, seed, games }: SuiteOptions): Suite {
  const game = findGame(name);
  const checker = CHECKERS[game.id];
  if (!checker) {
    const known = Object.keys(CHECKERS).join(', ');
    throw new Failure('no-check', `There is no check for ${game.id}; there is one for ${known}`);
  }
  // Version 1 is the one that follows the original specifications.
  const ruleset: Ruleset = versionsOf(game)[0]!;
  const cases = checker.cases.filter(({ isDecision }) => decisions || !isDecision).sort(byLength);
  const dice = createDice(seed);
  return {
    game: game.id,
    checker,
    rules: Object.keys(checker.rules).filter((rule) => cases.some((each) => each.rule === rule)),
    cases,
    games: Array.from({ length: games }, () => checker.randomGame(ruleset, dice))
      .filter(({ turns }) => turns.length > 0)
      .sort((a, b) => byLength(caseOf(a), caseOf(b))),
    expected: (input) => answerOf(checker, ruleset, input),
  };
}

/** A random game up to one of its turns, under that turn's rule. */
export function caseOf({ board, judged, turns }: RandomGame, length: number = turns.length): Case {
  const actions = turns.slice(0, length).flatMap((turn) => turn.actions);
  return { rule: turns[length - 1]!.rule, title: 'A random game', board, actions, judged };
}

export function byLength(a: Input, b: Input): number {
  return a.actions.length - b.actions.length || a.board.join('').length - b.board.join('').length;
}
