import { A_DIRECTION, NO_FIELDS } from '../../../engine/contract/actions.ts';
import { defineRuleset } from '../../../engine/contract/ruleset.ts';
import { integer } from '../../../engine/contract/schema.ts';
import { MAX_BOARD_SIDE } from '../../../engine/limits.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { act, legalMoves, tick } from './play.ts';
import { beginLevel, cloneQuarry, createQuarry } from './quarry.ts';
import type { Bombardero } from './types.ts';

const MOST_BOMBS = 999;

export const solo = defineRuleset<Bombardero>(LAWS, (laws) => ({
  modes: { original: { progression: 'campaign', levels: laws.levels.length, realTime: true } },
  options: { reach: integer(1, MAX_BOARD_SIDE), bombs: integer(1, MOST_BOMBS) },
  notation,
  settle: (draft) => ({ reach: laws.usualReach, ...draft }),
  table({ mode, level, reach, bombs }) {
    const isPreset = bombs === undefined && (reach === laws.usualReach || reach === 1);
    return isPreset ? `${mode}/${level}/reach-${reach}` : undefined;
  },

  moves: { move: A_DIRECTION, face: A_DIRECTION, stop: NO_FIELDS, bomb: NO_FIELDS },
  controls: { bombs: integer(0, MOST_BOMBS) },
  create: createQuarry,
  clone: cloneQuarry,
  hashed: (quarry) => [
    [quarry.ground, quarry.passage, quarry.bomber, quarry.monsters],
    [quarry.stock, quarry.bombs, quarry.explosions],
  ],
  act,
  legalMoves,
  tick,
  beginLevel,
  control(quarry, { value }) {
    quarry.stock = Number(value);
  },
  board,
  stats,
  detail: (quarry, inForce, now) => detail(quarry, inForce, now, quarry.setup.reach),
}));
