import type { Game } from '../../engine/contract.ts';
import { solo } from './ruleset.ts';
import type { Caputxeta } from './types.ts';

export const caputxeta: Game<Caputxeta> = {
  id: 'caputxeta',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./bot.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
