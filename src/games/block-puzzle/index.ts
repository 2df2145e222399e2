import type { Game } from '../../engine/contract/game.ts';
import { solo } from './ruleset.ts';
import type { BlockPuzzle } from './types.ts';

export const blockPuzzle: Game<BlockPuzzle> = {
  id: 'block-puzzle',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./bot.ts'),
    hint: () => import('./hint.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
