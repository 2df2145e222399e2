import { STEERING } from '../../engine/maze/steering.ts';
import { defineRuleset } from '../../engine/ruleset.ts';
import { integer } from '../../engine/schema.ts';
import { notation } from './board.ts';
import { MOST_LIVES } from './girl.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Caputxeta } from './types.ts';

export const solo = defineRuleset<Caputxeta>({}, () => ({
  modes: { original: { progression: 'campaign', levels: LEVELS.length, realTime: true } },
  moves: STEERING,
  options: {},
  controls: { lives: integer(1, MOST_LIVES) },
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,
  ...rules,
}));
