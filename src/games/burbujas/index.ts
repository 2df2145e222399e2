import type { Game } from '../../engine/contract.ts';
import { choice } from '../../engine/schema.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Burbujas } from './types.ts';

export const burbujas: Game<Burbujas> = {
  id: 'burbujas',
  modes: {
    original: { progression: 'campaign', levels: LEVELS.length, realTime: true },
    calm: { progression: 'campaign', levels: LEVELS.length, realTime: false, undo: true },
  },
  rules: [rules],
  options: { waves: choice(['clustered', 'uniform']) },
  controls: {},
  notation,
  // `calm` has no waves, so the option makes no difference to it, nor a table of its own.
  settle: ({ waves = 'clustered', ...common }) => ({
    ...common,
    waves: common.mode === 'calm' ? 'clustered' : waves,
  }),
  table: ({ mode, level, waves }) =>
    mode === 'calm' ? `calm/${level}` : `${mode}/${level}/${waves}`,
  load: {
    bot: () => import('./bot.ts'),
    hint: () => import('./hint.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
