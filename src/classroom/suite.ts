import type { Options } from '../engine/contract/game.ts';
import { buildsOf } from '../engine/contract/ruleset.ts';
import { RecuadroError } from '../engine/errors.ts';
import { codeOf, type GameWithFaults } from '../engine/faults/builds.ts';
import type { Fault } from '../engine/faults/fault.ts';
import { TICKS_PER_SECOND } from '../engine/limits.ts';
import { failureOf } from '../engine/run/expectation.ts';
import { type Run, startRun } from '../engine/run/run.ts';
import {
  optionsOfScript,
  readTestScript,
  stepsOfScript,
  type TestStep,
} from '../engine/run/test-script.ts';

/** A test is played once for each fault, so it is held to less than a replay. */
const MOST_TICKS = 10 * 60 * TICKS_PER_SECOND;
const MOST_STEPS = 10_000;

export interface TestGrade {
  /** Why it does not count. */
  readonly problem?: string;
  readonly catches: readonly Fault[];
}

/** A script sees nothing of the screen. */
export function testableFaults({ builds }: GameWithFaults): Fault[] {
  return builds.catalogue.filter((fault) => !fault.screen);
}

/** A test catches a fault if it passes on the true game, and fails with that fault alone. */
export function gradeTest(game: GameWithFaults, text: string): TestGrade {
  try {
    const script = readTestScript(text);
    const options = onBuildOfNoFaults(game, optionsOfScript(game, script));
    const run = startRun(game, options);
    const steps = stepsOfScript(run.ruleset.moves, script);
    const problem = objectionTo(steps) ?? failureOnTrueGame(run, steps);
    if (problem !== undefined) return { problem, catches: [] };
    const isCaught = (fault: Fault): boolean => {
      const faulty = startRun(game, { ...options, build: codeOf(game, [fault]) });
      return firstFailure(faulty, steps) !== undefined;
    };
    return { catches: testableFaults(game).filter(isCaught) };
  } catch (error) {
    if (!(error instanceof RecuadroError)) throw error;
    return { problem: error.message, catches: [] };
  }
}

/** A set-up that no build takes would fail on every one, and must not pass for catching them. */
function onBuildOfNoFaults(game: GameWithFaults, options: Options): Options {
  const { build, daily, mode } = options;
  if (build === undefined && daily === undefined && buildsOf(game, mode)) {
    return { ...options, build: codeOf(game, []) };
  }
  const message = 'A test is of a solo mode, and sets no "build" or "daily"';
  throw new RecuadroError('conflicting-options', message);
}

function objectionTo(steps: readonly TestStep[]): string | undefined {
  if (!steps.some((step) => 'subject' in step)) return 'It has no "expect"';
  const ticks = steps.reduce((sum, step) => sum + ('wait' in step ? step.wait : 0), 0);
  if (ticks <= MOST_TICKS && steps.length <= MOST_STEPS) return undefined;
  return `It is too long: the limits are ${MOST_TICKS} ticks and ${MOST_STEPS} steps`;
}

function failureOnTrueGame(run: Run, steps: readonly TestStep[]): string | undefined {
  const failure = firstFailure(run, steps);
  return failure && `It fails on the true game. ${failure}`;
}

/** A refused action is no failure: a test may try one, and expect that nothing has changed. */
function firstFailure(run: Run, steps: readonly TestStep[]): string | undefined {
  for (const step of steps) {
    if ('wait' in step) run.advance(step.wait);
    else if ('action' in step) run.act(step.action);
    else {
      const failure = failureOf(run, step);
      if (failure !== undefined) return failure;
    }
  }
  return undefined;
}
