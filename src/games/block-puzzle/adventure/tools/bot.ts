import { chance, type Dice, pick, randomBelow } from '../../../../engine/board/random.ts';
import type { Bot, Skill } from '../../../../engine/contract/game.ts';
import type { Place } from '../../rules/types.ts';
import { HABITS } from '../../tools/bot.ts';
import type { BlockAdventure, Laws } from '../rules/types.ts';
import { planTray } from './planner.ts';

/** Plans whose costs differ by less than this are all the same to a player. */
const WHIM = 4;

export function createBot(
  _mode: 'adventure',
  skill: Skill,
  dice: Dice,
  laws: Laws,
): Bot<BlockAdventure> {
  const { breadth, slips, thought } = HABITS[skill];
  let plan: Place[] = [];
  return {
    decide({ detail }, legalActions) {
      const wait = thought + randomBelow(dice, thought + 1);
      if (chance(dice, slips, 100)) {
        plan = [];
        const places = legalActions().filter(({ type }) => type === 'place');
        return { wait, actions: [pick(dice, places)] };
      }
      if (plan.length === 0) {
        plan = [...planTray(laws, detail, breadth, () => randomBelow(dice, WHIM))];
      }
      const step = plan.shift();
      return step && { wait, actions: [step] };
    },
  };
}
