// The Sokoban optimiser on published collections, from our solver's solutions: one core, processor
// time, and every answer replayed by the rules. `npm run bench -- optimise DIR [SET…]
// [--seconds N]`, where DIR is laid out as docs/sokoban-optimiser.md says.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { WorkMeter } from '../src/engine/contract/game.ts';
import { readCollection } from '../src/games/almacenero/tools/files/read.ts';
import type { Level } from '../src/games/almacenero/tools/files/types.ts';
import { improve, startOf } from '../src/games/almacenero/tools/optimiser/improve.ts';
import { polish } from '../src/games/almacenero/tools/optimiser/optimise.ts';
import { mazeOf } from '../src/games/almacenero/tools/solver/positions/maze.ts';
import { solve } from '../src/games/almacenero/tools/solver/solve.ts';
import { printMachine, printTable } from './lib/report.ts';

const SOLVING = { milliseconds: 10_000, bytes: 1200 * 1024 * 1024 };
const MOST_PLAIN_POSITIONS = 2_000_000;

const CLOCK: WorkMeter = {
  now: () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  report: () => {},
};

interface LevelSet {
  readonly file: string;
  readonly seconds: number;
  /** The moves to compare with, where there are any; and how far above them all of ours may be. */
  readonly referenceOf: (level: Level) => number | undefined;
  readonly allowedPercent: number;
  /** A level that must by itself take no more than its reference. */
  readonly mustMatch?: number;
}

const SETS: Readonly<Record<string, LevelSet>> = {
  microban: {
    file: 'collections/microban.txt',
    seconds: 2,
    referenceOf: fewestMoves,
    allowedPercent: 1,
  },
  xsokoban: {
    file: 'dialects/Original_and_Extra.sok',
    seconds: 10,
    referenceOf: ({ solutions }) => solutions.map(({ length }) => length).sort((a, b) => a - b)[0],
    allowedPercent: 10,
    mustMatch: 2,
  },
};

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string' } },
  allowPositionals: true,
});
const [folder = '', ...names] = positionals;
const isBadTime = values.seconds !== undefined && !(Number(values.seconds) > 0);
if (folder === '' || isBadTime || names.some((name) => !Object.hasOwn(SETS, name))) {
  const sets = Object.keys(SETS).join('|');
  console.error(`Usage: npm run bench -- optimise DIR [${sets}…] [--seconds N]`);
  process.exit(2);
}

/**
 * By a plain breadth-first search, a step at a time, with no pruning. A position is one number,
 * whose digits are the cells of the boxes and then the porter's. Nothing, if there are too many.
 */
function fewestMoves({ board }: Level): number | undefined {
  const puzzle = startOf({ board: board.join('\n'), mode: 'classic' });
  const { size, next, goals, ...start } = mazeOf(puzzle)!;
  if (size ** (goals.length + 1) > Number.MAX_SAFE_INTEGER) return undefined;
  const pack = (boxes: readonly number[]): number =>
    boxes.toSorted((a, b) => a - b).reduce((digits, box) => digits * size + box, 0);
  const unpack = (digits: number): number[] =>
    digits === 0 ? [] : [digits % size, ...unpack(Math.floor(digits / size))];
  const won = pack(goals);
  let layer = [pack(start.boxes) * size + start.porter];
  const seen = new Set(layer);
  for (let moves = 1; layer.length > 0 && seen.size < MOST_PLAIN_POSITIONS; moves++) {
    const following: number[] = [];
    for (const position of layer) {
      const [porter, ...boxes] = unpack(position);
      for (let way = 0; way < 4; way++) {
        const ahead = next[porter! * 4 + way]!;
        const beyond = next[ahead * 4 + way]!;
        const pushes = boxes.includes(ahead);
        if (!ahead || (pushes && (!beyond || boxes.includes(beyond)))) continue;
        const layout = pushes
          ? pack(boxes.with(boxes.indexOf(ahead), beyond))
          : (position - porter!) / size;
        if (layout === won) return moves;
        const after = layout * size + ahead;
        if (seen.size < seen.add(after).size) following.push(after);
      }
    }
    layer = following;
  }
  return undefined;
}

const COLUMNS = ['solver', 'polished', 'optimised', 'reference'] as const;

type Trial = Record<(typeof COLUMNS)[number] | 'level' | 'polishMs', number>;

/** Nothing, without a reference or a solution. `improve` throws if its answer does not win. */
function attempt(level: Level, index: number, set: LevelSet): Trial[] {
  const reference = set.referenceOf(level);
  if (reference === undefined) return [];
  const setting = { board: level.board.join('\n'), mode: 'classic' } as const;
  const solved = solve(startOf(setting), SOLVING, CLOCK);
  if (solved.result !== 'solved') return [];
  const began = CLOCK.now();
  const polished = polish(startOf(setting), solved.lurd, 'moves').moves;
  const polishMs = CLOCK.now() - began;
  const request = { by: 'moves', milliseconds: set.seconds * 1000 } as const;
  const { before, after } = improve({ ...setting, ...request, solutions: [solved.lurd] }, CLOCK)!;
  const moves = { solver: before.moves, polished, optimised: after.moves, reference };
  return [{ level: index + 1, polishMs, ...moves }];
}

printMachine();
for (const name of names.length > 0 ? names : Object.keys(SETS)) {
  const set = { ...SETS[name]!, seconds: Number(values.seconds ?? SETS[name]!.seconds) };
  const { levels } = readCollection(readFileSync(join(folder, set.file)));
  const trials = levels.flatMap((level, index) => attempt(level, index, set));
  const sum = (key: keyof Trial): number => trials.reduce((all, trial) => all + trial[key], 0);
  const percentOf = (key: keyof Trial): number => 100 * (sum(key) / sum('reference') - 1);
  const unequal = trials.filter(({ optimised, reference }) => optimised !== reference);
  printTable(
    [`${name}, ${set.seconds} s a level`, ...COLUMNS],
    [
      ...unequal.map((trial) => [`level ${trial.level}`, ...COLUMNS.map((key) => trial[key])]),
      [`${trials.length} of ${levels.length} levels`, ...COLUMNS.map(sum)],
      ['% above the reference', ...COLUMNS.map((key) => percentOf(key).toFixed(2))],
    ],
  );
  const above = unequal.filter(({ optimised, reference }) => optimised > reference).length;
  console.log(`Above the reference on ${above} levels, and below it on ${unequal.length - above}.`);
  console.log(`Polishing took ${(sum('polishMs') / trials.length).toFixed(0)} ms a level.\n`);
  const matches = ({ level, optimised, reference }: Trial): boolean =>
    level === set.mustMatch && optimised <= reference;
  const isMatched = set.mustMatch === undefined || trials.some(matches);
  if (!isMatched || !(percentOf('optimised') <= set.allowedPercent)) process.exitCode = 1;
}
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`);
