import type { Game } from '../../engine/contract/game.ts';
import { solo } from './rules/ruleset.ts';
import type { Template } from './rules/types.ts';

/**
 * The game to copy for a new one. It is tested like the others, and is not shipped.
 *
 * - T1. A level is a room with walls and gems. One that is drawn without a gem gets it at random.
 * - T2. A move takes the walker one tile. A wall or the edge refuses it.
 * - T3. A gem gives 10 points, and the last one clears the level.
 * - T4. The lamp lasts for 12 steps after the start or a gem, and then the game is lost.
 */
export const template: Game<Template> = {
  id: 'template',
  rulesets: { solo: [solo] },
  load: {
    bot: () => import('./tools/bot.ts'),
    scenes: () => import('./tools/scenes.ts'),
    inspector: () => import('./tools/inspector.ts'),
    judge: async () => (await import('./tools/judge.ts')).judge,
  },
};
