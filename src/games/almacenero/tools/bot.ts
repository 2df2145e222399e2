import { type Direction, DIRECTIONS, neighbour, OPPOSITE } from '../../../engine/board/grid.ts';
import { chance, type Dice, pick } from '../../../engine/board/random.ts';
import type { Bot, Decision, Skill, WorkMeter } from '../../../engine/contract/game.ts';
import { isWall } from '../rules/board.ts';
import type { Almacenero } from '../rules/types.ts';
import { judge } from './advice.ts';
import { type Puzzle, puzzleOf } from './puzzle.ts';

interface Habits {
  /** Ticks that it looks at a new position for each box, and ticks between steps. */
  readonly study: number;
  readonly stride: number;
  /** The chance in 100 of a step the wrong way, which it then takes back. */
  readonly slips: number;
}

const HABITS: Readonly<Record<Skill, Habits>> = {
  casual: { study: 500, stride: 40, slips: 6 },
  good: { study: 150, stride: 20, slips: 1 },
  best: { study: 0, stride: 0, slips: 0 },
};

/** Looks at the clock, of which the solver takes about one a millisecond. */
const ALLOWANCE = 10_000;
/** A larger board gets fewer looks, since each takes longer there. */
const MOST_TILES_AT_FULL_ALLOWANCE = 50 * 50;

export function createBot(
  _: Almacenero['mode'],
  skill: Skill,
  dice: Dice,
  laws: Almacenero['laws'],
): Bot<Almacenero> {
  const habits = HABITS[skill];
  /** The moves to come, last first, and the position from which they win. */
  let plan: Direction[] = [];
  let expected = '';

  function stepOn(puzzle: Puzzle, wait: number): Decision<Almacenero> {
    const strays = DIRECTIONS.filter((dir) => dir !== plan.at(-1) && isFree(puzzle, dir));
    if (strays.length > 0 && chance(dice, habits.slips, 100)) {
      const stray = pick(dice, strays);
      plan.push(OPPOSITE[stray], stray);
    }
    const dir = plan.pop()!;
    expected = keyOf(after(puzzle, dir));
    return { wait, actions: [{ type: 'move', dir }] };
  }

  return {
    decide({ detail, stats }) {
      const puzzle = puzzleOf(detail, laws);
      if (plan.length > 0 && keyOf(puzzle) === expected) return stepOn(puzzle, habits.stride);
      const advice = judge(puzzle, allowanceFor(puzzle), countingClock());
      const wait = habits.study * stats.boxes;
      if (advice.verdict !== 'solvable') {
        // A game taken over may have been spoilt; a level that it cannot solve afresh ends it.
        return stats.pushes > 0 ? { wait, actions: [{ type: 'restart' }] } : undefined;
      }
      plan = advice.moves.toReversed();
      return plan.length > 0 ? stepOn(puzzle, wait) : undefined;
    },
  };
}

function allowanceFor({ width, height }: Puzzle): number {
  return ALLOWANCE * Math.min(1, MOST_TILES_AT_FULL_ALLOWANCE / (width * height));
}

/** Counts looks instead of time, so that the bot plays the same on any machine. */
function countingClock(): WorkMeter {
  let looks = 0;
  return { now: () => looks++, report: () => {} };
}

function isFree(puzzle: Puzzle, dir: Direction): boolean {
  const tile = neighbour(puzzle, puzzle.porter, dir);
  return !isWall(puzzle, tile) && !puzzle.boxes.includes(tile);
}

function after(puzzle: Puzzle, dir: Direction): Puzzle {
  const porter = neighbour(puzzle, puzzle.porter, dir);
  const boxes = puzzle.boxes.map((box) => (box === porter ? neighbour(puzzle, box, dir) : box));
  return { ...puzzle, porter, boxes };
}

function keyOf({ porter, boxes }: Puzzle): string {
  return `${porter} ${boxes.join()}`;
}
