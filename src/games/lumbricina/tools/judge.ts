import type { Judge } from '../../../engine/contract/race.ts';
import type { Lumbricina } from '../rules/types.ts';

/** R2. A race for points. */
export const judge: Judge<Lumbricina> = {
  goal: 'score',
  mode: 'marathon',
  progress: ({ score }) => score,
};
