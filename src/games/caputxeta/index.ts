import type { Game } from '../../engine/contract/game.ts';
import { solo } from './rules/ruleset.ts';
import type { Caputxeta } from './rules/types.ts';

export const caputxeta: Game<Caputxeta> = {
  id: 'caputxeta',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./tools/bot.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
    judge: async () => (await import('./tools/judge.ts')).judge,
    faults: () => import('./faults/index.ts'),
  },
};
