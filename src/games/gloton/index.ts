import type { Game } from '../../engine/contract.ts';
import { solo } from './ruleset.ts';
import type { Gloton } from './types.ts';

export const gloton: Game<Gloton> = {
  id: 'gloton',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./bot.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
