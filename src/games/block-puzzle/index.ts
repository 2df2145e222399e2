import type { Game } from '../../engine/contract/game.ts';
import { solo } from './rules/ruleset.ts';
import type { BlockPuzzle } from './rules/types.ts';

export const blockPuzzle: Game<BlockPuzzle> = {
  id: 'block-puzzle',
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
