import type { Judge } from '../../../engine/contract/race.ts';
import type { BlockPuzzle } from '../rules/types.ts';

/** R2. There is no level to finish, so the race is for points. */
export const judge: Judge<BlockPuzzle> = {
  goal: 'score',
  progress: ({ score }) => score,
};
