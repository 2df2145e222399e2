import type { Game } from '../../engine/contract.ts';
import { MAX_BOARD_SIDE } from '../../engine/limits.ts';
import { integer } from '../../engine/schema.ts';
import { USUAL_REACH } from './blast.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Bombardero } from './types.ts';

const RANKED_REACHES = [USUAL_REACH, 1];
const MOST_BOMBS = 999;

export const bombardero: Game<Bombardero> = {
  id: 'bombardero',
  modes: { original: { progression: 'campaign', levels: LEVELS.length, realTime: true } },
  rules: [rules],
  options: { reach: integer(1, MAX_BOARD_SIDE), bombs: integer(1, MOST_BOMBS) },
  controls: { bombs: integer(0, MOST_BOMBS) },
  notation,
  settle: (draft) => ({ reach: USUAL_REACH, ...draft }),
  table({ mode, level, reach, bombs }) {
    const isPreset = bombs === undefined && RANKED_REACHES.includes(reach);
    return isPreset ? `${mode}/${level}/reach-${reach}` : undefined;
  },
  load: {
    bot: () => import('./bot.ts'),
    scenes: () => import('./scenes.ts'),
    inspector: () => import('./inspector.ts'),
  },
};
