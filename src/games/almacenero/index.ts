import type { Game } from '../../engine/contract.ts';
import { solo } from './ruleset.ts';
import type { Almacenero } from './types.ts';

export const almacenero: Game<Almacenero> = {
  id: 'almacenero',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./bot.ts'),
    hint: () => import('./hint.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
