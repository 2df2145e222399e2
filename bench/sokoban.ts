// The Sokoban solver on published collections: one core, and every solution replayed by the rules.
// docs/sokoban-solver.md has the flags, and says how DIR is laid out.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { solve } from '../src/games/almacenero/tools/solver/solve.ts';
import { printMachine } from './lib/report.ts';
import { printSearches } from './sokoban/searches.ts';
import { boardsOf, listedPushes, SETS, setsIn } from './sokoban/sets.ts';
import { compareWithListed, printTrials, trySolvers } from './sokoban/solvers.ts';
import type { Solver, Task } from './sokoban/trial.ts';

const USAGE = `Usage: npm run bench -- sokoban DIR [SECONDS] [${SETS.join('|')}…]
  [--every N] [--from LEVEL] [--original] [--searches | --beside OTHER/solve.ts]`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string', default: '1' },
    from: { type: 'string', default: '1' },
    original: { type: 'boolean', default: false },
    searches: { type: 'boolean', default: false },
    beside: { type: 'string' },
  },
});
const [folder = '', limit = '10', ...named] = positionals;
const seconds = Number(limit);
const every = Number(flags.every);
const from = Number(flags.from);
const sets = named.length > 0 ? named : setsIn(folder);

const areCounts = [every, from].every((count) => Number.isInteger(count) && count > 0);
const areKnown = sets.length > 0 && sets.every((set) => SETS.includes(set));
if (!(seconds > 0) || !areCounts || !areKnown || (flags.searches && flags.beside)) {
  console.error(USAGE);
  process.exit(2);
}

function tasksOf(set: string): Task[] {
  const mode = flags.original ? 'original' : 'classic';
  const optimal = set === 'microban-optimal';
  return boardsOf(folder, set)
    .map((board, index): Task => ({ board, level: index + 1, mode, seconds, optimal }))
    .filter(({ level }) => level >= from && (level - from) % every === 0);
}

const solvers = new Map<string, Solver>([['this', solve]]);
if (flags.beside) {
  const other: { solve: Solver } = await import(pathToFileURL(flags.beside).href);
  solvers.set('other', other.solve);
}

printMachine();
for (const set of sets) {
  const title = `${set}, ${seconds} s a level`;
  if (flags.searches) {
    printSearches(title, tasksOf(set));
    continue;
  }
  const trials = trySolvers(solvers, tasksOf(set));
  printTrials(title, trials);
  if (set === 'microban-optimal' && !flags.original) {
    console.log(compareWithListed(trials.get('this')!, listedPushes(folder)));
  }
}
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`);
