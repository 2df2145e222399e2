import type { WorkMeter } from '../../../../engine/contract/game.ts';
import { isDestination } from '../../rules/board.ts';
import type { Puzzle } from '../puzzle.ts';
import { Budget, interleave, type Limits, Stopped, type StopReason } from './budget.ts';
import { walksFrom } from './positions/distances.ts';
import { type BoxSide, type Cell, type Maze, mazeOf } from './positions/maze.ts';
import { Position } from './positions/position.ts';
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

export function solve(puzzle: Puzzle, request: Request, meter: WorkMeter): Outcome {
  if (puzzle.boxes.every((box) => isDestination(puzzle, box))) return solved('');
  const budget = new Budget(request, meter);
  const maze = mazeOf(puzzle);
  const isLost = puzzle.boxes.some((box) => puzzle.laws.dangerAt(puzzle, box));
  if (!maze || isLost) return { result: 'unsolvable' };
  try {
    const strategy = request.optimal ? fewestPushes : anySolution;
    const found = interleave(strategy(maze, budget), budget);
    return found === 'unsolvable' ? { result: found } : solved(toLurd(maze, found));
  } catch (error) {
    if (error instanceof Stopped) return { result: 'gave-up', reason: error.reason };
    throw error;
  }
}

function solved(lurd: string): Outcome {
  return { result: 'solved', lurd, pushes: lurd.replaceAll(/[a-z]/g, '').length };
}

/** In the order of the sides. */
const LETTERS = 'udlr';

/** Spells out pushes with the shortest walks between them, up to the first moment of victory. */
export function toLurd(maze: Maze, pushes: readonly BoxSide[]): string {
  const position = new Position(maze);
  position.setUp(maze.boxes, maze.porter);
  let lurd = '';
  for (const push of pushes) {
    if (maze.goals.every((goal) => position.blocked[goal])) break;
    const way = (push & 3) ^ 1;
    lurd += walk(position, maze.next[push]!) + LETTERS[way]!.toUpperCase();
    position.move(push >> 2, maze.next[push ^ 1]! * 4 + (push & 3));
  }
  return lurd;
}

function walk({ maze, porter, blocked }: Position, end: Cell): string {
  if (porter === end) return '';
  const steps = walksFrom(maze, [end], blocked);
  let letters = '';
  let way = 0;
  for (let cell = porter; cell !== end; cell = maze.next[cell * 4 + way]!) {
    const leadsOn = (side: number): boolean => steps[maze.next[cell * 4 + side]!]! < steps[cell]!;
    // Keeping straight on where possible gives the walk that a player would take.
    if (!leadsOn(way)) way = [0, 1, 2, 3].find(leadsOn)!;
    letters += LETTERS[way]!;
  }
  return letters;
}
