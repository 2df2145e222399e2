import type { Game } from '../../engine/contract/game.ts';
import { solo } from './ruleset.ts';
import type { Zapador } from './types.ts';

export const zapador: Game<Zapador> = {
  id: 'zapador',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./bot.ts'),
    hint: () => import('./hint.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
