import { A_TILE } from '../../../engine/contract/actions.ts';
import { defineRuleset } from '../../../engine/contract/ruleset.ts';
import { notation } from './board.ts';
import { act, create, legalMoves } from './lawn.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { optionsUnder, settle, table } from './options.ts';
import type { Zapador } from './types.ts';

export const solo = defineRuleset<Zapador>(LAWS, (laws) => ({
  modes: {
    original: { progression: 'difficulty', levels: laws.levels.original.length, realTime: false },
    classic: { progression: 'difficulty', levels: laws.levels.classic.length, realTime: false },
  },
  options: optionsUnder(laws),
  notation,
  settle: (draft) => settle(laws, draft),
  table,
  daily: () => ({ level: laws.dailyLevel }),

  moves: { open: A_TILE, mark: A_TILE, doubt: A_TILE, chord: A_TILE },
  controls: {},
  create,
  clone: (lawn) => ({ ...lawn }),
  hashed: (lawn) => [
    [lawn.ground, lawn.mines, lawn.tiles, lawn.before],
    [lawn.safeLeft, lawn.marks, lawn.clicks, lawn.burst],
  ],
  act,
  legalMoves,
  board,
  stats,
  detail,
}));
