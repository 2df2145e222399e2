import type { Game } from '../../engine/contract.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { options, settle, table } from './options.ts';
import { rules } from './rules.ts';
import type { Zapador } from './types.ts';

export const zapador: Game<Zapador> = {
  id: 'zapador',
  modes: {
    original: { progression: 'difficulty', levels: LEVELS.original.length, realTime: false },
    classic: { progression: 'difficulty', levels: LEVELS.classic.length, realTime: false },
  },
  rules: [rules],
  options,
  controls: {},
  notation,
  settle,
  table,
  daily: () => ({ level: 2 }),
  load: {
    bot: () => import('./bot.ts'),
    hint: () => import('./hint.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
