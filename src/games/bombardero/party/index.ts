import type { Game } from '../../../engine/contract/game.ts';
import { ruleset } from './rules/ruleset.ts';
import type { BombarderoParty } from './rules/types.ts';

export const party: Game<BombarderoParty> = {
  id: 'bombardero',
  rulesets: { party: [ruleset] },
  load: {
    bot: () => import('./tools/bot.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
  },
};
