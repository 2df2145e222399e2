import type { Game } from '../../engine/contract.ts';
import { choice } from '../../engine/schema.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { BONUS_PILLS } from './pills.ts';
import { rules } from './rules.ts';
import type { Lumbricina } from './types.ts';

export const lumbricina: Game<Lumbricina> = {
  id: 'lumbricina',
  modes: {
    original: { progression: 'endless', levels: LEVELS.length, realTime: true },
    marathon: { progression: 'difficulty', levels: LEVELS.length, realTime: true },
  },
  rules: [rules],
  options: {},
  controls: { bonus: choice(BONUS_PILLS) },
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,
  load: {
    bot: () => import('./bot.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
