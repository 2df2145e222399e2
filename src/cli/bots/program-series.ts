import { join } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../../server/failure.ts';
import { checkIsNoInput, writeText } from '../files.ts';
import { fieldWarner } from '../output.ts';
import { playFixtures, USUAL_SECONDS } from '../tournament/threads.ts';
import type { Result, Series } from './bot-worker.ts';

/** `bot` with a program: as a tournament's only entry, but its first failure fails the command. */
export function playProgram(
  program: readonly string[],
  series: Series,
  { jobs, timeLimit = USUAL_SECONDS }: { jobs: number; timeLimit?: number },
  command: Command,
): Promise<Result[]> {
  const { game, options, pace, skill, seat, first, games, save } = series;
  const seats = [...Array<undefined>(seat).fill(undefined), 0];
  const warnOfField = fieldWarner(command);
  return playFixtures({
    terms: { game, options, pace, skill, seconds: timeLimit },
    entrants: [{ command: program }],
    fixtures: Array.from({ length: games }, (_, index) => ({ seed: first + index, seats })),
    jobs,
    async onOutcome({ status, score, winner, warnings, failures, log, replay }, { seed }, bar) {
      if (log.length + warnings.length > 0) bar.clear();
      for (const { text } of log) console.error(text);
      for (const warning of warnings) warnOfField(warning);
      if (failures[0]) {
        const { tick, message } = failures[0];
        throw new Failure(
          'bot-failed',
          `The bot failed on seed ${seed} at tick ${tick}: ${message}`,
        );
      }
      if (save !== undefined) {
        const file = join(save, `${game}-${seed}.json`);
        checkIsNoInput(file, { board: series.board, bot: series.module });
        await writeText(file, replay);
      }
      return { seed, status, score, winner, warnings };
    },
  });
}
