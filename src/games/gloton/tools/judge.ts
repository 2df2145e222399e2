import type { Judge } from '../../../engine/contract/race.ts';
import type { Gloton } from '../rules/types.ts';

/** R2. A race to empty the pantry, by the food eaten. */
export const judge: Judge<Gloton> = {
  goal: 'finish',
  progress: ({ stats, detail }) => detail.totalFood - stats.food,
  target: ({ detail }) => detail.totalFood,
};
