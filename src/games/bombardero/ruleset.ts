import { A_DIRECTION, NO_FIELDS } from '../../engine/actions.ts';
import { defineRuleset } from '../../engine/ruleset.ts';
import { MAX_BOARD_SIDE } from '../../engine/limits.ts';
import { integer } from '../../engine/schema.ts';
import { USUAL_REACH } from './blast.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Bombardero } from './types.ts';

const RANKED_REACHES = [USUAL_REACH, 1];
const MOST_BOMBS = 999;

export const solo = defineRuleset<Bombardero>({}, () => ({
  modes: { original: { progression: 'campaign', levels: LEVELS.length, realTime: true } },
  moves: { move: A_DIRECTION, face: A_DIRECTION, stop: NO_FIELDS, bomb: NO_FIELDS },
  options: { reach: integer(1, MAX_BOARD_SIDE), bombs: integer(1, MOST_BOMBS) },
  controls: { bombs: integer(0, MOST_BOMBS) },
  notation,
  settle: (draft) => ({ reach: USUAL_REACH, ...draft }),
  table({ mode, level, reach, bombs }) {
    const isPreset = bombs === undefined && RANKED_REACHES.includes(reach);
    return isPreset ? `${mode}/${level}/reach-${reach}` : undefined;
  },
  ...rules,
}));
