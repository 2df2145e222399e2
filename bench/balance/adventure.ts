// How simulated players fare in an adventure: each level on its own seed, with many players' dice.
import { createDice } from '../../src/engine/board/random.ts';
import { autoplay } from '../../src/engine/bots/episode.ts';
import {
  chapterOf,
  CHAPTERS,
  LEVELS_PER_CHAPTER,
  optionsOfLevel,
} from '../../src/engine/contract/adventure.ts';
import type { Game, Skill } from '../../src/engine/contract/game.ts';
import { measureOf, starsOf } from '../../src/engine/contract/stars.ts';
import { TICKS_PER_SECOND } from '../../src/engine/limits.ts';
import { type Run, startRun } from '../../src/engine/run/run.ts';
import { median, printTable } from '../lib/report.ts';

/** A level still going after this long counts as not cleared. */
const LONGEST_TICKS = 8 * 60 * TICKS_PER_SECOND;

async function playLevel(game: Game, level: number, skill: Skill, player: number): Promise<Run> {
  const run = startRun(game, optionsOfLevel(level));
  const maker = await game.load.bot('adventure');
  const bot = maker.createBot('adventure', skill, createDice(~player), run.ruleset.laws);
  return autoplay(run, bot, ({ tick }) => tick > LONGEST_TICKS);
}

/** The stars that a person would have had for the same win. */
function unaidedStars(run: Run): number {
  const win = { ...run.look(), time: run.tick, assisted: false };
  return run.status === 'won' ? starsOf(run.ruleset.starMarks!(run.setup), win) : 0;
}

interface Figures {
  readonly clears: number;
  readonly seconds: number;
  readonly measured: number;
  readonly threeStars: number;
}

async function figuresOf(game: Game, level: number, skill: Skill, games: number): Promise<Figures> {
  const runs: Run[] = [];
  for (let player = 0; player < games; player++) {
    runs.push(await playLevel(game, level, skill, player));
  }
  const wins = runs.filter(({ status }) => status === 'won');
  const measure = (run: Run): number =>
    measureOf(run.ruleset.starMarks!(run.setup)!, { ...run.look(), time: run.tick });
  return {
    clears: wins.length / games,
    seconds: wins.length > 0 ? median(wins.map(({ tick }) => tick)) / TICKS_PER_SECOND : 0,
    measured: wins.length > 0 ? median(wins.map(measure)) : 0,
    threeStars: wins.filter((run) => unaidedStars(run) === 3).length / games,
  };
}

interface LevelFigures {
  readonly level: number;
  readonly casual: Figures;
  readonly good: Figures;
}

const percent = (share: number): string => `${Math.round(100 * share)} %`;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function printLevels(game: Game, levels: readonly LevelFigures[]): void {
  const columns = ['clears', 'seconds', 'measure', '3 stars'];
  const cellsOf = ({ clears, seconds, measured, threeStars }: Figures): unknown[] => [
    percent(clears),
    Math.round(seconds),
    measured,
    percent(threeStars),
  ];
  printTable(
    [
      `${game.id} adventure`,
      ...['casual', 'good'].flatMap((skill) => columns.map((column) => `${skill} ${column}`)),
    ],
    levels.map(({ level, casual, good }) => [level, ...cellsOf(casual), ...cellsOf(good)]),
  );
}

/** Prints each target with its figure. True if all are met. */
function printTargets(game: Game, levels: readonly LevelFigures[]): boolean {
  const chapters = Array.from({ length: CHAPTERS }, (_, chapter) =>
    levels.filter(({ level }) => chapterOf(level) === chapter),
  );
  const firsts = chapters.map(([first]) => first!.casual.clears);
  const means = chapters.map(
    (chapter) => sum(chapter.map(({ casual }) => casual.clears)) / LEVELS_PER_CHAPTER,
  );
  const getsHarder = means.slice(1).every((mean, index) => mean < means[index]!);
  const worst = Math.min(...levels.map(({ good }) => good.clears));
  const minutes = sum(levels.map(({ good }) => good.seconds)) / 60;
  const targets = [
    ['casual, first levels: 80 % or more', firsts.map(percent), Math.min(...firsts) >= 0.8],
    ['casual, by chapter: ever fewer', means.map(percent), getsHarder],
    ['good, hardest level: 50 % or more', [percent(worst)], worst >= 0.5],
    ['good, a win of each level: 20 minutes or more', [minutes.toFixed(1)], minutes >= 20],
  ] as const;
  printTable(
    [`${game.id} adventure`, 'measured', 'met'],
    targets.map(([target, figures, isMet]) => [target, figures.join(', '), isMet ? 'yes' : 'NO']),
  );
  return targets.every(([, , isMet]) => isMet);
}

/** The targets are of the whole adventure, so with only some levels there is no verdict. */
export async function measureAdventure(
  game: Game,
  games: number,
  only?: readonly number[],
): Promise<boolean> {
  const all = Array.from({ length: CHAPTERS * LEVELS_PER_CHAPTER }, (_, index) => index + 1);
  const levels: LevelFigures[] = [];
  for (const level of only ?? all) {
    const casual = await figuresOf(game, level, 'casual', games);
    levels.push({ level, casual, good: await figuresOf(game, level, 'good', games) });
  }
  printLevels(game, levels);
  return only !== undefined || printTargets(game, levels);
}
