import type { Judge } from '../../../engine/contract/race.ts';
import type { Burbujas } from '../rules/types.ts';

/** R2. A race to empty the pool, by points: waves keep changing the bubbles left. */
export const judge: Judge<Burbujas> = {
  goal: 'finish',
  progress: ({ score }) => score,
};
