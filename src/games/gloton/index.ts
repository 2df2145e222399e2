import type { Game } from '../../engine/contract.ts';
import { integer } from '../../engine/schema.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Gloton } from './types.ts';

export const gloton: Game<Gloton> = {
  id: 'gloton',
  modes: { original: { progression: 'campaign', levels: LEVELS.length, realTime: true } },
  rules: [rules],
  options: {},
  controls: { lives: integer(1, 9) },
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,
  load: {
    bot: () => import('./bot.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
