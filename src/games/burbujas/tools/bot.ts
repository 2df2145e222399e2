import type { Point } from '../../../engine/board/grid.ts';
import { chance, type Dice, pick, randomBelow } from '../../../engine/board/random.ts';
import type { Bot, Decision, Skill } from '../../../engine/contract/game.ts';
import type { Burbujas } from '../rules/types.ts';
import { bestLine, costOf, linesFrom, mostGroupsIn } from './lookahead.ts';
import { groupsOf, pointOfCell, type Position, positionOf } from './position.ts';
import { solve } from './solver.ts';

interface Habits {
  /** It takes between this many ticks and twice as many from one pop to the next. */
  readonly pace: number;
  /** The chance in 100 of popping just any group. */
  readonly slips: number;
  /** Against waves: how many pops it looks ahead. */
  readonly foresight: number;
  /** In `calm`: the searches that it tries, one after another. */
  readonly breadths: readonly number[];
  /** In `calm`: how often in a level it takes pops back on seeing that it is heading nowhere. */
  readonly retries: number;
}

const HABITS: Readonly<Record<Skill, Habits>> = {
  casual: { pace: 70, slips: 30, foresight: 1, breadths: [4], retries: 5 },
  good: { pace: 35, slips: 3, foresight: 3, breadths: [4, 16], retries: 8 },
  best: { pace: 0, slips: 0, foresight: 6, breadths: [8, 64], retries: 20 },
};

const IDLE: Decision<Burbujas> = { wait: 20, actions: [] };
/** With fewer bubbles than this left in `calm`, a person takes care. */
const ENDGAME_BUBBLES = 60;
const POPS_TAKEN_BACK = 12;
/** The cells that one search in `calm` may visit, which is more than any dealt board takes. */
const CELLS_A_SEARCH = 50_000_000;

export function createBot(mode: Burbujas['mode'], skill: Skill, dice: Dice): Bot<Burbujas> {
  return mode === 'calm' ? calmBot(HABITS[skill], dice) : waveBot(HABITS[skill], dice);
}

function popping(at: Point, readyIn: number, { pace }: Habits, dice: Dice): Decision<Burbujas> {
  const delay = pace + randomBelow(dice, pace + 1);
  return { wait: Math.max(readyIn, delay), actions: [{ type: 'pop', ...at }] };
}

function waveBot(habits: Habits, dice: Dice): Bot<Burbujas> {
  return {
    decide({ detail }) {
      const position = positionOf(detail);
      const lines = linesFrom(position, detail.fresh);
      if (lines.length === 0) return IDLE;
      const slips = chance(dice, habits.slips, 100);
      const { first, cost } = slips ? pick(dice, lines) : bestLine(lines, habits.foresight);
      // Whoever looks ahead lets low columns grow at times, or a tall one has nothing to match.
      if (habits.foresight > 1 && !slips && cost >= costOf(position)) return IDLE;
      return popping(first, detail.settling, habits, dice);
    },
  };
}

function calmBot(habits: Habits, dice: Dice): Bot<Burbujas> {
  let plan: Point[] = [];
  let retries = { level: 0, used: 0 };
  let mustStray = false;
  return {
    decide({ detail, level }) {
      if (retries.level !== level) retries = { level, used: 0 };
      const position = positionOf(detail);
      const isCareless = position.bubbles > ENDGAME_BUBBLES && chance(dice, habits.slips, 100);
      if (isCareless || mustStray) {
        plan = [];
        mustStray = false;
      } else if (plan.length === 0) {
        plan = planFor(position, habits.breadths);
        if (plan.length === 0 && retries.used < habits.retries) {
          // The same search would only lead here again, so the next pop is a random one.
          mustStray = true;
          const length = POPS_TAKEN_BACK + 2 * retries.used++;
          return { wait: habits.pace, actions: Array.from({ length }, () => ({ type: 'undo' })) };
        }
      }
      const at = plan.shift() ?? pointOfCell(position, pick(dice, groupsOf(position))[0]!);
      return popping(at, Math.max(detail.settling, detail.freshTicks), habits, dice);
    },
  };
}

/** Pops that empty the board; else the first half of its best try; none if there is no hope. */
function planFor(position: Position, breadths: readonly number[]): Point[] {
  let guess: Point[] = [];
  let isSpent = false;
  const shouldStop = (weighed: number): boolean => {
    isSpent = weighed * position.cells.length > CELLS_A_SEARCH;
    return isSpent;
  };
  for (const breadth of breadths) {
    const { verdict, pops } = solve(position, breadth, shouldStop, mostGroupsIn(position));
    if (verdict !== 'unknown') return pops;
    guess = pops;
    // A broader search would get even less far.
    if (isSpent) break;
  }
  return guess.slice(0, Math.floor(guess.length / 2));
}
