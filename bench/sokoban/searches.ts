// What each search adds. The solver runs as always, but goes on until a second search has answered.
import {
  Budget,
  interleave,
  type Search,
  Stopped,
  type WeightedSearch,
} from '../../src/games/almacenero/tools/solver/budget.ts';
import { mazeOf } from '../../src/games/almacenero/tools/solver/positions/maze.ts';
import { anySolution } from '../../src/games/almacenero/tools/solver/strategies.ts';
import { printTable } from '../lib/report.ts';
import { BYTES, CLOCK, puzzleFor, type Task } from './trial.ts';

interface Race {
  readonly level: number;
  readonly entered: string[];
  /** In the order in which they answered. */
  readonly answered: string[];
}

export function printSearches(title: string, tasks: readonly Task[]): void {
  const races = tasks.map(race);
  const names = new Set(races.flatMap(({ entered }) => entered));
  const rows = [...names].map((name) => {
    const won = races.filter(({ answered }) => answered[0] === name);
    const alone = won.filter(({ answered }) => answered.length === 1).map(({ level }) => level);
    return [name, won.length, alone.length, alone.join(' ')];
  });
  printTable([`${title}, ${tasks.length} levels`, 'first', 'alone', 'which'], rows);
}

function race(task: Task): Race {
  const result: Race = { level: task.level, entered: [], answered: [] };
  const maze = mazeOf(puzzleFor(task));
  if (!maze) return result;

  /** Hides the first answer, so that the other searches go on and share that one's turns. */
  function* watch({ name, search }: WeightedSearch): Search {
    const found = yield* search;
    if (found === 'nothing') return found;
    result.answered.push(name);
    return result.answered.length === 1 ? 'nothing' : found;
  }

  const budget = new Budget({ milliseconds: task.seconds * 1000, bytes: BYTES }, CLOCK);
  try {
    const searches = anySolution(maze, budget).map((entry) => ({ ...entry, search: watch(entry) }));
    result.entered.push(...searches.map(({ name }) => name));
    interleave(searches, budget);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  return result;
}
