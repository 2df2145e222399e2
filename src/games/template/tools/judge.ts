import type { Judge } from '../../../engine/contract/race.ts';
import type { Template } from '../rules/types.ts';

/** R2. A race to clear the room, by the gems taken. */
export const judge: Judge<Template> = {
  goal: 'finish',
  progress: ({ stats }, start) => start.stats.gems - stats.gems,
  target: ({ stats }) => stats.gems,
};
