import { join } from 'node:path';
import type { Command } from 'commander';
import { startRun } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { Failure } from '../../server/failure.ts';
import type { PaceFlags } from '../../tournament/episode.ts';
import { rank, type Rank, rankingSheet, rounded } from '../../tournament/ranking.ts';
import { type Fixture, scheduleOf, usualGames, usualMaxTicks } from '../../tournament/schedule.ts';
import { writeText } from '../files.ts';
import { checkSeeds, type GameFlags, type LanguageFlags, optionsFromFlags } from '../flags.ts';
import { columns, fieldWarner, report, warn } from '../output.ts';
import { readEntries } from './entries.ts';
import { resultsPage } from './page.ts';
import { playFixtures, USUAL_SECONDS } from './threads.ts';

/** Every replay is held until the page is written. */
const MAX_FIXTURES = 50_000;

interface TournamentFlags extends GameFlags, Partial<PaceFlags>, LanguageFlags {
  readonly games?: number;
  readonly jobs: number;
  readonly timeLimit?: number;
  readonly save: string;
  readonly url: string;
}

export async function hold(id: string, folder: string, command: Command): Promise<void> {
  const flags = command.opts<TournamentFlags>();
  const { ticks, maxSteps, jobs, save, url, language, timeLimit = USUAL_SECONDS } = flags;
  const game = findGame(id);
  const options = await optionsFromFlags(game, flags);
  const opening = startRun(game, options);
  const { names, entrants } = await readEntries(folder, (message) =>
    warn(command, { code: 'not-a-bot', message }),
  );
  const fixtures = drawFor(names.length, opening.seatCount > 1, options.seed ?? 0, flags);
  const pace = { ticks, maxSteps, maxTicks: flags.maxTicks ?? usualMaxTicks(opening) };
  const warnOfField = fieldWarner(command);

  const outcomes = await playFixtures({
    terms: { game: game.id, options, pace, seconds: timeLimit },
    entrants,
    fixtures,
    jobs,
    async onOutcome(outcome, { seed, seats }, bar) {
      const [name, rival] = seats.map((entry) => names[entry!]);
      const file = rival === undefined ? `${seed}.json` : `${rival}-${seed}.json`;
      await writeText(join(save, 'replays', name!, file), outcome.replay);
      for (const warning of outcome.warnings) {
        bar.clear();
        warnOfField(rival === undefined ? `${name}: ${warning}` : warning);
      }
      return { ...outcome, log: [] };
    },
  });

  const ranking = rank(names, fixtures, outcomes);
  const [sheet, page] = [join(save, 'ranking.csv'), join(save, 'index.html')];
  await writeText(sheet, rankingSheet(ranking, language));
  await writeText(page, resultsPage(ranking, { game: game.id, options, url, language }));
  for (const row of ranking) warnOfFailures(row, command);
  const data = ranking.map(({ name, meanScore, won, failed }) => ({
    name,
    meanScore,
    won,
    failed,
  }));
  report(command, { ranking: data }, [...tableOf(ranking), '', `Wrote ${sheet} and ${page}`]);
}

function drawFor(
  entries: number,
  isMatch: boolean,
  firstSeed: number,
  { games = usualGames(isMatch) }: TournamentFlags,
): Fixture[] {
  if (entries < (isMatch ? 2 : 1)) {
    const needed = isMatch ? 'Matches need two bots' : 'A tournament needs a bot';
    const message = `${needed}, and the folder has ${entries}: put a .js file or a program in it for each`;
    throw new Failure('invalid-bot', message);
  }
  checkSeeds(firstSeed, games);
  const total = games * entries * (isMatch ? entries - 1 : 1);
  if (total > MAX_FIXTURES) {
    const message = `That would be ${total} games, and the limit is ${MAX_FIXTURES}: lower --games`;
    throw new Failure('invalid-option', message);
  }
  return scheduleOf({ entries, isMatch, firstSeed, games });
}

/** One warning for each kind of failure, with the first game that shows it. */
function warnOfFailures({ name, games }: Rank, command: Command): void {
  for (const code of new Set(games.flatMap(({ failure }) => failure?.code ?? []))) {
    const failed = games.filter(({ failure }) => failure?.code === code);
    const { seed, failure } = failed[0]!;
    const { tick, line, message } = failure!;
    const when = `${failed.length} of ${games.length} games, first on seed ${seed} at tick ${tick}`;
    const place = line === undefined ? '' : ` (line ${line})`;
    warn(command, { code, message: `${name} failed in ${when}. ${message}${place}`, line });
  }
}

function tableOf(ranking: readonly Rank[]): string[] {
  const rows = ranking.map(({ place, name, meanScore, interval, games, won, failed }) => {
    const range = interval?.map(rounded).join(' to ') ?? '';
    return [place, name, rounded(meanScore), range, games.length, won, failed].map(String);
  });
  return columns([['', 'name', 'mean score', '95 % interval', 'games', 'won', 'failed'], ...rows]);
}
