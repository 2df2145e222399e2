import type { Patience } from '../../../engine/contract.ts';
import { dangerAt, isDestination } from '../floor.ts';
import { Budget, Stopped, type Limits, type StopReason } from './budget.ts';
import { mazeOf, type Puzzle } from './maze.ts';
import { spell } from './route.ts';
import { race } from './search.ts';
import { anySolution, fewestPushes } from './strategies.ts';

export interface Request extends Limits {
  /** Asks for a solution with the fewest pushes, which takes far longer to find. */
  readonly optimal?: boolean;
}

/** `unsolvable` is proven. `gave-up` says nothing of the puzzle. */
export type Outcome =
  | { readonly result: 'solved'; readonly lurd: string; readonly pushes: number }
  | { readonly result: 'unsolvable' }
  | { readonly result: 'gave-up'; readonly reason: StopReason };

export function solve(puzzle: Puzzle, request: Request, patience: Patience): Outcome {
  if (puzzle.boxes.every((box) => isDestination(puzzle, box))) return solved('');
  const budget = new Budget(request, patience);
  const maze = mazeOf(puzzle);
  if (!maze || puzzle.boxes.some((box) => dangerAt(puzzle, box))) return { result: 'unsolvable' };
  try {
    const strategy = request.optimal ? fewestPushes : anySolution;
    const finding = race(strategy(maze, budget), budget);
    return finding === 'unsolvable' ? { result: finding } : solved(spell(maze, finding));
  } catch (error) {
    if (error instanceof Stopped) return { result: 'gave-up', reason: error.reason };
    throw error;
  }
}

function solved(lurd: string): Outcome {
  return { result: 'solved', lurd, pushes: lurd.replaceAll(/[a-z]/g, '').length };
}
