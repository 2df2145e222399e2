import type { Command } from 'commander';
import { formatAction } from '../engine/actions.ts';
import { quote, RecuadroError } from '../engine/errors.ts';
import { MAX_REPLAY_ACTIONS, MAX_REPLAY_TICKS } from '../engine/limits.ts';
import { toReplay } from '../engine/replay.ts';
import { startRun, type Run } from '../engine/run.ts';
import { parseScript } from '../engine/script.ts';
import { findGame } from '../games/index.ts';
import { readText, writeText } from './files.ts';
import { optionsFromFlags, withGameFlags, type GameFlags } from './flags.ts';
import { reportRun, warn } from './output.ts';

interface RunFlags extends GameFlags {
  readonly save?: string;
}

export function addRunCommand(program: Command): void {
  withGameFlags(program.command('run'))
    .description('play a text script and print the board')
    .argument(
      '[script]',
      'a file of lines such as "move left", "open 3 4", "wait 50" (default: stdin)',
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
  const run = startRun(game, await optionsFromFlags(game, flags));
  for (const step of parseScript(await readText(script ?? '-'))) {
    const { line } = step;
    if ('wait' in step) {
      wait(run, step.wait, line);
    } else if (!run.act(step.action)) {
      const message = `${quote(formatAction(step.action))} is refused at tick ${run.tick}, with the run ${run.status} (line ${line})`;
      warn(command, { code: 'refused-action', message, line });
    }
    if (run.actionCount > MAX_REPLAY_ACTIONS) throw tooLong(MAX_REPLAY_ACTIONS, 'actions', line);
  }
  if (flags.save !== undefined) await writeText(flags.save, JSON.stringify(toReplay(run)));
  reportRun(command, run.observe());
}

/** A script is held to a replay's limits, so that it always ends and its replay always opens. */
function wait(run: Run, ticks: number, line: number): void {
  const limit = run.mode.realTime ? MAX_REPLAY_TICKS : Number.MAX_SAFE_INTEGER;
  const allowed = Math.min(ticks, limit - run.tick);
  run.advance(allowed);
  if (allowed < ticks && run.status === 'playing') throw tooLong(limit, 'ticks', line);
}

function tooLong(limit: number, subject: string, line: number): RecuadroError {
  const message = `The script is too long: the limit is ${limit} ${subject}`;
  return new RecuadroError('replay-too-long', message, { limit, subject, line });
}
