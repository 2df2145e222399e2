import { type Direction, DIRECTIONS, neighbour, pointOf } from '../../../engine/board/grid.ts';
import type { WorkMeter } from '../../../engine/contract/game.ts';
import type { AlmaceneroAdvice } from '../rules/types.ts';
import { polish } from './optimiser/optimise.ts';
import type { Puzzle } from './puzzle.ts';
import { type Outcome, solve } from './solver/solve.ts';

/** What a phone's browser can spare. */
const BYTES = 384 * 1024 * 1024;
/** With a solution in hand, this much more is spent on looking for the fewest pushes. */
const FEWEST_MS = 400;

export function attempt(puzzle: Puzzle, milliseconds: number, meter: WorkMeter): Outcome {
  return solve(puzzle, { milliseconds, bytes: BYTES }, meter);
}

/** The best that can be said of one position in about this time. It knows of no earlier ones. */
export function judge(puzzle: Puzzle, milliseconds: number, meter: WorkMeter): AlmaceneroAdvice {
  const quick = attempt(puzzle, milliseconds, meter);
  if (quick.result === 'gave-up') return { verdict: 'unknown' };
  if (quick.result === 'unsolvable') return { verdict: 'unsolvable', undos: null, certain: true };

  const request = { milliseconds: Math.min(FEWEST_MS, milliseconds), bytes: BYTES, optimal: true };
  const shortest = solve(puzzle, request, silent(meter));
  const fewest = shortest.result === 'solved';
  const { lurd, pushes } = fewest
    ? polish(puzzle, shortest.lurd, 'pushes')
    : polish(puzzle, quick.lurd, 'moves');
  const moves = Array.from(lurd.toLowerCase(), directionOf);
  const first = lurd.search(/[A-Z]/);
  if (first < 0) return { verdict: 'solvable', next: null, moves, lurd, pushes, fewest };

  const box = moves
    .slice(0, first + 1)
    .reduce((at, dir) => neighbour(puzzle, at, dir), puzzle.porter);
  const next = { walk: moves.slice(0, first), box: pointOf(puzzle, box), dir: moves[first]! };
  return { verdict: 'solvable', next, moves, lurd, pushes, fewest };
}

/** The same clock, for work whose progress is not worth telling. */
export function silent(meter: WorkMeter): WorkMeter {
  return { now: () => meter.now(), report: () => {} };
}

function directionOf(letter: string): Direction {
  return DIRECTIONS.find((dir) => dir.startsWith(letter))!;
}
