import type { Game } from '../../engine/contract.ts';
import { solo } from './ruleset.ts';
import type { Bombardero } from './types.ts';

export const bombardero: Game<Bombardero> = {
  id: 'bombardero',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./bot.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
