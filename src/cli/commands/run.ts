import type { Command } from 'commander';
import { formatAction } from '../../engine/contract/actions.ts';
import { quote, RecuadroError } from '../../engine/errors.ts';
import { MAX_REPLAY_ACTIONS, MAX_REPLAY_TICKS } from '../../engine/limits.ts';
import { failureOf } from '../../engine/run/expectation.ts';
import { toReplay } from '../../engine/run/replay.ts';
import { startRun, type Run } from '../../engine/run/run.ts';
import {
  optionsOfScript,
  readTestScript,
  stepsOfScript,
  type TestStep,
} from '../../engine/run/test-script.ts';
import { findGame, movesKnownTo } from '../../games/index.ts';
import { checkIsNoInput, readText, writeText } from '../files.ts';
import { optionsFromFlags, withGameFlags, type GameFlags } from '../flags.ts';
import { reportRun, warn } from '../output.ts';
import { startProgress, type Progress } from '../progress.ts';

const TICKS_AT_A_TIME = 100;

interface RunFlags extends GameFlags {
  readonly save?: string;
}

export function addRunCommand(program: Command): void {
  withGameFlags(program.command('run'))
    .description('play a text script and print the board')
    .argument(
      '[script]',
      'a file of lines such as "move left", "wait 50", "expect score 100" (default: stdin)',
    )
    .option('--save <file>', 'write the replay to this file')
    .action(runScript);
}

async function runScript(
  id: string,
  script: string | undefined,
  flags: RunFlags,
  command: Command,
): Promise<void> {
  const game = findGame(id);
  const source = script ?? '-';
  if (flags.save !== undefined) checkIsNoInput(flags.save, { script: source, board: flags.board });
  const given = await optionsFromFlags(game, flags);
  const written = readTestScript(await readText(source));
  const run = startRun(game, optionsOfScript(game, written, given));
  playSteps(run, stepsOfScript(movesKnownTo(run), written), command);
  if (flags.save !== undefined) await writeText(flags.save, JSON.stringify(toReplay(run)));
  reportRun(command, run.observe());
}

function playSteps(run: Run, steps: readonly TestStep[], command: Command): void {
  const { realTime } = run.mode;
  const ticks = steps.reduce((sum, step) => sum + ('wait' in step ? step.wait : 0), 0);
  const progress = realTime ? startProgress(ticks, 'ticks') : startProgress(steps.length, 'steps');
  try {
    for (const step of steps) {
      const { line } = step;
      if ('wait' in step) {
        wait(run, step.wait, line, progress);
      } else if ('subject' in step) {
        const message = failureOf(run, step);
        if (message !== undefined) {
          progress.clear();
          warn(command, { code: 'expectation-failed', message, line });
          process.exitCode = 1;
        }
      } else if (!run.act(step.action)) {
        const message = `${quote(formatAction(step.action))} is refused at tick ${run.tick}, with the run ${run.status} (line ${line})`;
        progress.clear();
        warn(command, { code: 'refused-action', message, line });
      }
      if (run.actionCount > MAX_REPLAY_ACTIONS) throw tooLong(MAX_REPLAY_ACTIONS, 'actions', line);
      progress.add(realTime ? 0 : 1);
    }
  } finally {
    progress.stop();
  }
}

/** A script is held to a replay's limits, so that it always ends and its replay always opens. */
function wait(run: Run, ticks: number, line: number, progress: Progress): void {
  const { realTime } = run.mode;
  const limit = realTime ? MAX_REPLAY_TICKS : Number.MAX_SAFE_INTEGER;
  const allowed = Math.min(ticks, limit - run.tick);
  if (realTime) advanceShowing(run, allowed, progress);
  else run.advance(allowed);
  if (allowed < ticks && run.status === 'playing') throw tooLong(limit, 'ticks', line);
}

function advanceShowing(run: Run, ticks: number, progress: Progress): void {
  for (let left = ticks; left > 0 && run.status === 'playing'; left -= TICKS_AT_A_TIME) {
    const stretch = Math.min(left, TICKS_AT_A_TIME);
    run.advance(stretch);
    progress.add(stretch);
  }
}

function tooLong(limit: number, subject: string, line: number): RecuadroError {
  const message = `The script is too long: the limit is ${limit} ${subject}`;
  return new RecuadroError('replay-too-long', message, { limit, subject, line });
}
