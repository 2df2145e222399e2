import type { Game } from '../../engine/contract/game.ts';
import { solo } from './rules/ruleset.ts';
import type { Bombardero } from './rules/types.ts';

export const bombardero: Game<Bombardero> = {
  id: 'bombardero',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./tools/bot.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
    judge: async () => (await import('./tools/judge.ts')).judge,
    faults: () => import('./faults/index.ts'),
  },
};
