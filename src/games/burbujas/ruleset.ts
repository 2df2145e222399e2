import { A_TILE } from '../../engine/contract/actions.ts';
import { defineRuleset } from '../../engine/contract/ruleset.ts';
import { choice } from '../../engine/contract/schema.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Burbujas } from './types.ts';

export const solo = defineRuleset<Burbujas>({}, () => ({
  modes: {
    original: { progression: 'campaign', levels: LEVELS.length, realTime: true },
    calm: { progression: 'campaign', levels: LEVELS.length, realTime: false, undo: true },
  },
  moves: { pop: A_TILE },
  options: { waves: choice(['clustered', 'uniform']) },
  controls: {},
  notation,
  // `calm` has no waves, so the option makes no difference to it, nor a table of its own.
  settle: ({ waves = 'clustered', ...common }) => ({
    ...common,
    waves: common.mode === 'calm' ? 'clustered' : waves,
  }),
  table: ({ mode, level, waves }) =>
    mode === 'calm' ? `calm/${level}` : `${mode}/${level}/${waves}`,
  ...rules,
}));
