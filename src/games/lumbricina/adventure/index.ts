import type { Game } from '../../../engine/contract/game.ts';
import { ruleset } from './rules/ruleset.ts';
import type { WormAdventure } from './rules/types.ts';

export const adventure: Game<WormAdventure> = {
  id: 'lumbricina',
  rulesets: { adventure: [ruleset] },
  load: {
    bot: () => import('./tools/bot.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
  },
};
