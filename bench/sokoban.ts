// The Sokoban solver on published collections: one core, and every solution replayed by the rules.
// `npm run bench -- sokoban DIR [SECONDS] [SET…]`, where DIR is laid out as docs/sokoban-solver.md says.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WorkMeter } from '../src/engine/contract/game.ts';
import { rulesetOf } from '../src/engine/contract/ruleset.ts';
import { startRun } from '../src/engine/run/run.ts';
import { almacenero } from '../src/games/almacenero/index.ts';
import { classicLayout, parseLurd } from '../src/games/almacenero/tools/files/lurd.ts';
import { readCollection } from '../src/games/almacenero/tools/files/read.ts';
import { solve } from '../src/games/almacenero/tools/solver/solve.ts';
import { median, printMachine, printTable } from './lib/report.ts';

/** As the command allows, which keeps the process under 2 GB. */
const BYTES = 1200 * 1024 * 1024;

/** Processor time, so that other work on the machine does not count. */
const CLOCK: WorkMeter = {
  now: () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  report: () => {},
};

type Board = readonly string[];

interface Trial {
  readonly level: number;
  readonly ms: number;
  /** Absent where the solver gave up. */
  readonly pushes?: number;
}

const SETS: Readonly<Record<string, { files: string[]; optimal?: boolean }>> = {
  microban: { files: ['collections/microban.txt'] },
  boxoban: { files: ['collections/boxoban-unfiltered-test-000.txt'] },
  xsokoban: { files: Array.from({ length: 90 }, (_, i) => `xsokoban/screen.${i + 1}`) },
  'microban-optimal': { files: ['collections/microban.txt'], optimal: true },
};

const [folder = '', seconds = '10', ...names] = process.argv.slice(2);
if (folder === '' || !(Number(seconds) > 0) || names.some((name) => !Object.hasOwn(SETS, name))) {
  console.error(`Usage: npm run bench -- sokoban DIR [SECONDS] [${Object.keys(SETS).join('|')}…]`);
  process.exit(2);
}

function boardsIn(file: string): Board[] {
  return readCollection(readFileSync(join(folder, file))).levels.map(({ board }) => board);
}

function wins(board: Board, lurd: string, pushes: number): boolean {
  const run = startRun(almacenero, { mode: 'classic', board: board.join('\n') });
  const areTaken = parseLurd(lurd).every((dir) => run.act({ type: 'move', dir }));
  return areTaken && run.status === 'won' && run.look().stats.pushes === pushes;
}

/** Every level of these sets can be won, so `unsolvable` is a fault. */
function attempt(board: Board, level: number, optimal: boolean): Trial {
  const began = CLOCK.now();
  const request = { milliseconds: Number(seconds) * 1000, bytes: BYTES, optimal };
  const outcome = solve(
    { ...classicLayout(board), laws: rulesetOf(almacenero).laws },
    request,
    CLOCK,
  );
  const ms = CLOCK.now() - began;
  if (outcome.result === 'gave-up') return { level, ms };
  if (outcome.result === 'solved' && wins(board, outcome.lurd, outcome.pushes)) {
    return { level, ms, pushes: outcome.pushes };
  }
  throw new Error(`The answer to level ${level} is wrong: ${JSON.stringify(outcome)}`);
}

function compareWithListed(trials: readonly Trial[]): string {
  const text = readFileSync(join(folder, 'collections/microban-solutions.tsv'), 'utf8');
  const lines = text.trim().split('\n').slice(1);
  const savings = lines.flatMap((line) => {
    const [level, , listed] = line.split('\t').map(Number);
    const { pushes } = trials[level! - 1]!;
    if (pushes === undefined) return [];
    if (pushes > listed!) throw new Error(`Level ${level} took ${pushes} pushes, not ${listed}`);
    return [listed! - pushes];
  });
  const fewer = savings.filter((saved) => saved > 0).length;
  return `Of ${lines.length} listed solutions, ${savings.length - fewer} equalled and ${fewer} beaten.`;
}

printMachine();
const rows: unknown[][] = [];
const notes: string[] = [];
for (const name of names.length > 0 ? names : Object.keys(SETS)) {
  const { files, optimal = false } = SETS[name]!;
  const trials = files.flatMap(boardsIn).map((board, index) => attempt(board, index + 1, optimal));
  const times = trials.map(({ ms }) => ms);
  const missed = trials.filter(({ pushes }) => pushes === undefined).map(({ level }) => level);
  rows.push([
    name,
    `${trials.length - missed.length} of ${trials.length}`,
    (times.reduce((sum, ms) => sum + ms) / 1000).toFixed(1),
    median(times).toFixed(1),
    trials.reduce((sum, { pushes = 0 }) => sum + pushes, 0),
    missed.join(' ') || 'none',
  ]);
  if (optimal) notes.push(compareWithListed(trials));
}
printTable([`${seconds} s a level`, 'solved', 's in all', 'median ms', 'pushes', 'gave up'], rows);
notes.push(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`);
console.log(notes.join('\n'));
