// Balance: how often a casual and a good simulated player clear each level, played on its own.
// `npm run bench -- bots [GAMES] [GAME…] [--mode original|adventure] [--levels 1,7]`
// It fails if an adventure misses a target. `--levels` is for tuning an adventure.
import { parseArgs } from 'node:util';
import { createDice } from '../src/engine/board/random.ts';
import { autoplay } from '../src/engine/bots/episode.ts';
import type { Game, Skill } from '../src/engine/contract/game.ts';
import { modesOf, rulesetOf } from '../src/engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../src/engine/limits.ts';
import { type Run, startRun } from '../src/engine/run/run.ts';
import { findGame } from '../src/games/index.ts';
import { measureAdventure } from './balance/adventure.ts';
import { median, printTable } from './lib/report.ts';

/** The games whose bots have a person's delays and slips. The other two play with their solvers. */
const BALANCED = ['lumbricina', 'block-puzzle', 'burbujas', 'bombardero', 'gloton', 'caputxeta'];
/** A game still going after this long counts as not cleared. */
const LONGEST_TICKS = 20 * 60 * TICKS_PER_SECOND;

const MOST_GAMES_A_LEVEL = 200;
/** Keeps a campaign of twenty levels to a few minutes. */
const MOST_GAMES_A_SKILL = 1000;

const GAMES_AN_ADVENTURE_LEVEL = 50;

const { values: flags, positionals: words } = parseArgs({
  options: { mode: { type: 'string' }, levels: { type: 'string' } },
  allowPositionals: true,
});
const asked = /^[1-9]\d*$/.test(words[0] ?? '') ? Number(words.shift()) : undefined;

function gamesFor(game: Game): number {
  const modes = modesOf(game);
  return (
    asked ?? Math.min(MOST_GAMES_A_LEVEL, Math.ceil(MOST_GAMES_A_SKILL / modes.original!.levels))
  );
}

async function playLevel(game: Game, level: number, skill: Skill): Promise<Run[]> {
  const maker = await game.load.bot();
  return Array.from({ length: gamesFor(game) }, (_, index) => {
    const bot = maker.createBot('original', skill, createDice(~index), rulesetOf(game).laws);
    const run = startRun(game, { seed: index + 1, level });
    return autoplay(run, bot, ({ status, tick }) => status !== 'playing' || tick > LONGEST_TICKS);
  });
}

function figuresOf(runs: readonly Run[]): unknown[] {
  const cleared = runs.filter(({ status }) => status === 'cleared' || status === 'won');
  // Where a level is a difficulty that nobody clears, only the score tells them apart.
  const hasNoEnd = cleared.length === 0 && runs[0]!.mode.progression === 'difficulty';
  const rate = hasNoEnd ? '–' : `${Math.round((100 * cleared.length) / runs.length)} %`;
  return [rate, median(runs.map(({ score }) => score))];
}

async function measureOriginal(game: Game): Promise<void> {
  const rows = [];
  for (let level = 1; level <= modesOf(game).original!.levels; level++) {
    const casual = figuresOf(await playLevel(game, level, 'casual'));
    const good = figuresOf(await playLevel(game, level, 'good'));
    rows.push([`level ${level}`, gamesFor(game), ...casual, ...good]);
  }
  printTable(
    [game.id, 'games', 'casual clears', 'median score', 'good clears', 'median score'],
    rows,
  );
}

for (const game of (words.length > 0 ? words : BALANCED).map(findGame)) {
  if (flags.mode !== 'adventure') await measureOriginal(game);
  if (flags.mode === 'original' || !modesOf(game).adventure) continue;
  const only = flags.levels?.split(',').map(Number);
  const isMet = await measureAdventure(game, asked ?? GAMES_AN_ADVENTURE_LEVEL, only);
  if (!isMet) process.exitCode = 1;
}
