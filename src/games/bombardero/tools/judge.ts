import type { Judge } from '../../../engine/contract/race.ts';
import type { Bombardero } from '../rules/types.ts';

/** R2. A race to the passage, by the monsters killed. */
export const judge: Judge<Bombardero> = {
  goal: 'finish',
  progress: ({ stats }, start) => start.stats.monsters - stats.monsters,
  target: ({ stats }) => stats.monsters,
};
