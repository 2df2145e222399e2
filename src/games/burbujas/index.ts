import type { Game } from '../../engine/contract/game.ts';
import { solo } from './ruleset.ts';
import type { Burbujas } from './types.ts';

export const burbujas: Game<Burbujas> = {
  id: 'burbujas',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./bot.ts'),
    hint: () => import('./hint.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
