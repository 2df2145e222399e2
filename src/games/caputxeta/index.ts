import type { Game } from '../../engine/contract.ts';
import { integer } from '../../engine/schema.ts';
import { notation } from './board.ts';
import { MOST_LIVES } from './girl.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Caputxeta } from './types.ts';

export const caputxeta: Game<Caputxeta> = {
  id: 'caputxeta',
  modes: { original: { progression: 'campaign', levels: LEVELS.length, realTime: true } },
  rules: [rules],
  options: {},
  controls: { lives: integer(1, MOST_LIVES) },
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,
  load: {
    bot: () => import('./bot.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
