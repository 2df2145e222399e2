import type { Answer, Case, RandomGame } from '../../engine/check/checker.ts';
import { differenceOf, formatInput, parseAnswer } from './answers.ts';
import type { Output, Program } from './program.ts';
import { byLength, caseOf, type Suite } from './suite.ts';

export interface FailedCase {
  readonly case: Case;
  readonly problem: string;
  readonly expected: Answer;
  /** None if the program crashed, hung or printed no answer. */
  readonly actual?: Answer;
  readonly output: Output;
}

export interface Verdict {
  readonly rule: string;
  /** Its shortest failing case. */
  readonly failure: FailedCase | undefined;
  /** How many of its cases were left out, since they lean on a rule that fails. */
  readonly waiting: number;
}

type Attempt = (test: Case) => Promise<FailedCase | undefined>;

/**
 * First come the cases that show one rule alone; then those that lean on others, if these passed;
 * and last, if all is well, the random games, which mix them all. So a mistake fails its own rule.
 */
export async function judge(suite: Suite, program: Program, jobs: number): Promise<Verdict[]> {
  const attempt: Attempt = async (test) => failureOf(suite, test, await program(formatInput(test)));
  const failures = new Map<string, FailedCase>();
  const isSound = (rule: string): boolean => !failures.has(rule);

  async function tryCases(cases: readonly Case[]): Promise<void> {
    const queues = suite.rules.map((rule) => cases.filter((test) => test.rule === rule));
    for (const failure of await firstFailures(queues, attempt, jobs)) {
      failures.set(failure.case.rule, failure);
    }
  }

  await tryCases(suite.cases.filter(({ needs }) => !needs));
  const leaning = suite.cases.filter(({ needs }) => needs);
  const waiting = leaning.filter(({ needs }) => !needs!.every(isSound));
  const isShorter = (test: Case): boolean =>
    isSound(test.rule) || byLength(test, failures.get(test.rule)!.case) < 0;
  await tryCases(leaning.filter((test) => !waiting.includes(test) && isShorter(test)));

  const failure = failures.size === 0 ? await tryGames(suite.games, attempt, jobs) : undefined;
  if (failure) failures.set(failure.case.rule, failure);
  return suite.rules.map((rule) => ({
    rule,
    failure: failures.get(rule),
    waiting: waiting.filter((test) => test.rule === rule).length,
  }));
}

function failureOf(suite: Suite, test: Case, output: Output): FailedCase | undefined {
  const expected = suite.expected(test);
  const failed = { case: test, expected, output };
  if (output.problem !== undefined) return { ...failed, problem: output.problem };
  const actual = parseAnswer(output.stdout);
  if ('problem' in actual) return { ...failed, problem: actual.problem };
  const problem = differenceOf(test, { expected, actual }, suite.checker.blur);
  return problem === undefined ? undefined : { ...failed, problem, actual };
}

/**
 * The first failure of each queue that has one, whatever the number of jobs. A queue is given up
 * once it fails, so a program that always hangs costs about one time limit for each.
 */
async function firstFailures(
  queues: readonly (readonly Case[])[],
  attempt: Attempt,
  jobs: number,
): Promise<FailedCase[]> {
  const found = queues.map((): (FailedCase | undefined)[] => []);
  const tasks = queues
    .flatMap((queue, index) =>
      queue.map((test, place) => ({ test, place, results: found[index]! })),
    )
    .sort((a, b) => a.place - b.place)
    .values();

  async function work(): Promise<void> {
    for (const { test, place, results } of tasks) {
      if (!results.some(Boolean)) results[place] = await attempt(test);
    }
  }

  await Promise.all(Array.from({ length: jobs }, work));
  return found.flatMap((results) => results.find(Boolean) ?? []);
}

/** The shortest game that fails, cut after a turn before which the program was still right. */
async function tryGames(
  games: readonly RandomGame[],
  attempt: Attempt,
  jobs: number,
): Promise<FailedCase | undefined> {
  const cases = games.map((game) => caseOf(game));
  let [failure] = await firstFailures([cases], attempt, jobs);
  if (!failure) return undefined;
  const game = games[cases.indexOf(failure.case)]!;
  let right = 0;
  let wrong = game.turns.length;
  while (wrong - right > 1) {
    const middle = Math.floor((right + wrong) / 2);
    const shorter = await attempt(caseOf(game, middle));
    if (shorter) [failure, wrong] = [shorter, middle];
    else right = middle;
  }
  return failure;
}
