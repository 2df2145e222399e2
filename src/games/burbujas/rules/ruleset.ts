import { A_TILE } from '../../../engine/contract/actions.ts';
import { defineRuleset } from '../../../engine/contract/ruleset.ts';
import { choice } from '../../../engine/contract/schema.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { act, beginLevel, create, legalMoves } from './pool.ts';
import type { Burbujas } from './types.ts';
import { bringWave } from './waves.ts';

export const solo = defineRuleset<Burbujas>(LAWS, (laws) => ({
  modes: {
    original: { progression: 'campaign', levels: laws.levels.length, realTime: true },
    calm: { progression: 'campaign', levels: laws.levels.length, realTime: false, undo: true },
  },
  options: { waves: choice(['clustered', 'uniform']) },
  notation,
  // `calm` has no waves, so the option makes no difference to it, nor a table of its own.
  settle: ({ waves = 'clustered', ...common }) => ({
    ...common,
    waves: common.mode === 'calm' ? 'clustered' : waves,
  }),
  table: ({ mode, level, waves }) =>
    mode === 'calm' ? `calm/${level}` : `${mode}/${level}/${waves}`,

  moves: { pop: A_TILE },
  controls: {},
  create,
  clone: (pool) => ({ ...pool, tiles: [...pool.tiles], isNew: [...pool.isNew] }),
  hashed: (pool) => [
    [pool.tiles.join(''), pool.isNew, pool.bubbles],
    [pool.ripeAt, pool.settledAt, pool.waveAt],
  ],
  act,
  legalMoves,
  tick(pool, moment) {
    if (laws.isWaveDue(pool, moment.tick)) bringWave(pool, moment);
  },
  beginLevel,
  board,
  stats,
  detail,
}));
