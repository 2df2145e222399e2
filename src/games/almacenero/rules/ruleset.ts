import { randomBelow } from '../../../engine/board/random.ts';
import { A_DIRECTION, NO_FIELDS } from '../../../engine/contract/actions.ts';
import type { Draft, Setup } from '../../../engine/contract/game.ts';
import { defineRuleset, type Mode } from '../../../engine/contract/ruleset.ts';
import { conflictingOption, integer } from '../../../engine/contract/schema.ts';
import { cloneLayout, notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import type { Almacenero } from './types.ts';
import { act, beginLevel, create, legalMoves } from './warehouse.ts';

function campaignOf(levels: readonly string[]): Mode {
  return { progression: 'campaign', levels: levels.length, realTime: false, undo: true };
}

function settle(draft: Draft<Almacenero>): Setup<Almacenero> {
  if (draft.warehouse === undefined) return draft;
  if (draft.board !== undefined)
    throw conflictingOption('warehouse', 'cannot be given with "board"');
  if (draft.level !== 1) {
    throw conflictingOption('level', 'must be 1 with "warehouse", which is a run of one level');
  }
  return draft;
}

export const solo = defineRuleset<Almacenero>(LAWS, (laws) => ({
  modes: { original: campaignOf(laws.levels), classic: campaignOf(laws.levels) },
  options: { warehouse: integer(1, laws.collection.length) },
  notation,
  settle,
  table: ({ mode, warehouse }) =>
    warehouse === undefined ? `${mode}/1` : `${mode}/1/warehouse-${warehouse}`,
  daily: (dice) => ({ warehouse: 1 + randomBelow(dice, laws.collection.length) }),

  moves: { move: A_DIRECTION, restart: NO_FIELDS },
  controls: {},
  create,
  clone: cloneLayout,
  hashed: (warehouse) => [
    [warehouse.ground, warehouse.wear, warehouse.boxes, warehouse.waiting],
    [warehouse.porter, warehouse.heading, warehouse.steps, warehouse.pushes],
  ],
  act,
  legalMoves,
  beginLevel,
  board,
  stats,
  detail,
}));
