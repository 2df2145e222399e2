import { chance, type Dice, pick, randomBelow } from '../../../engine/board/random.ts';
import type { Bot, Skill } from '../../../engine/contract/game.ts';
import type { BlockPuzzle, Laws } from '../rules/types.ts';
import { actionFor, planTray, type Step } from './planner.ts';

interface Habits {
  /** How many places it weighs for a piece. */
  readonly breadth: number;
  /** The chance in 100 of dropping a piece just anywhere. */
  readonly slips: number;
  /** It thinks for between this many ticks and twice as many. */
  readonly thought: number;
}

export const HABITS: Readonly<Record<Skill, Habits>> = {
  casual: { breadth: 1, slips: 5, thought: 150 },
  good: { breadth: 3, slips: 1, thought: 100 },
  best: { breadth: 8, slips: 0, thought: 0 },
};

export function createBot(
  mode: BlockPuzzle['mode'],
  skill: Skill,
  dice: Dice,
  laws: Laws,
): Bot<BlockPuzzle> {
  const { breadth, slips, thought } = HABITS[skill];
  let plan: Step[] = [];
  return {
    decide({ detail }, legalActions) {
      const wait = thought + randomBelow(dice, thought + 1);
      if (chance(dice, slips, 100)) {
        plan = [];
        const places = legalActions().filter(({ type }) => type === 'place');
        return { wait, actions: [pick(dice, places)] };
      }
      if (plan.length === 0) plan = [...planTray(laws, detail, breadth)];
      const step = plan.shift();
      return step && { wait, actions: [actionFor(step, mode)] };
    },
  };
}
