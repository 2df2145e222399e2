import type { Game } from '../../engine/contract/game.ts';
import { solo } from './rules/ruleset.ts';
import type { Almacenero } from './rules/types.ts';

export const almacenero: Game<Almacenero> = {
  id: 'almacenero',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./tools/bot.ts'),
    hint: () => import('./tools/hint.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
    judge: async () => (await import('./tools/judge.ts')).judge,
    faults: () => import('./faults/index.ts'),
  },
};
