import type { Judge } from '../../../engine/contract/race.ts';
import type { Caputxeta } from '../rules/types.ts';

/** R2. A race to fill the basket, by the level's points. */
export const judge: Judge<Caputxeta> = {
  goal: 'finish',
  progress: ({ stats }) => stats.levelPoints,
  target: ({ stats }) => stats.target,
};
