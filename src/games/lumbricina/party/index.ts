import type { Game } from '../../../engine/contract/game.ts';
import { ruleset } from './rules/ruleset.ts';
import type { WormParty } from './rules/types.ts';

export const party: Game<WormParty> = {
  id: 'lumbricina',
  rulesets: { party: [ruleset] },
  load: {
    bot: () => import('./tools/bot.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
  },
};
