import type { Game } from '../../../engine/contract/game.ts';
import { ruleset } from './rules/ruleset.ts';
import type { BlockAdventure } from './rules/types.ts';

export const adventure: Game<BlockAdventure> = {
  id: 'block-puzzle',
  rulesets: { adventure: [ruleset] },
  load: {
    bot: () => import('./tools/bot.ts'),
    hint: () => import('./tools/hint.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
  },
};
