import { A_TILE } from '../../engine/contract/actions.ts';
import { defineRuleset } from '../../engine/contract/ruleset.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { options, settle, table } from './options.ts';
import { rules } from './rules.ts';
import type { Zapador } from './types.ts';

export const solo = defineRuleset<Zapador>({}, () => ({
  modes: {
    original: { progression: 'difficulty', levels: LEVELS.original.length, realTime: false },
    classic: { progression: 'difficulty', levels: LEVELS.classic.length, realTime: false },
  },
  moves: { open: A_TILE, mark: A_TILE, doubt: A_TILE, chord: A_TILE },
  options,
  controls: {},
  notation,
  settle,
  table,
  daily: () => ({ level: 2 }),
  ...rules,
}));
