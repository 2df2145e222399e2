import { STEERING } from '../../engine/maze/steering.ts';
import { defineRuleset } from '../../engine/ruleset.ts';
import { integer } from '../../engine/schema.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Gloton } from './types.ts';

export const solo = defineRuleset<Gloton>({}, () => ({
  modes: { original: { progression: 'campaign', levels: LEVELS.length, realTime: true } },
  moves: STEERING,
  options: {},
  controls: { lives: integer(1, 9) },
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,
  ...rules,
}));
