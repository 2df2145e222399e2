import type { Game } from '../../engine/contract/game.ts';
import { solo } from './rules/ruleset.ts';
import type { Lumbricina } from './rules/types.ts';

export const lumbricina: Game<Lumbricina> = {
  id: 'lumbricina',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./tools/bot.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
    judge: async () => (await import('./tools/judge.ts')).judge,
    faults: () => import('./faults/index.ts'),
  },
};
