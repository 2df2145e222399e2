import type { Judge } from '../../../engine/contract/race.ts';
import type { Almacenero } from '../rules/types.ts';

/** R2. A race to clear the warehouse, by the boxes delivered. */
export const judge: Judge<Almacenero> = {
  goal: 'finish',
  progress: ({ stats }) => stats.delivered,
  target: ({ stats }) => stats.boxes,
};
