import { A_DIRECTION, NO_FIELDS } from '../../engine/actions.ts';
import { defineRuleset, type Mode } from '../../engine/ruleset.ts';
import type { Draft, Setup } from '../../engine/contract.ts';
import { randomBelow } from '../../engine/random.ts';
import { conflictingOption, integer } from '../../engine/schema.ts';
import { notation } from './board.ts';
import { COLLECTION } from './collection.ts';
import { LEVELS } from './levels.ts';
import { rules } from './rules.ts';
import type { Almacenero } from './types.ts';

const CAMPAIGN: Mode = {
  progression: 'campaign',
  levels: LEVELS.length,
  realTime: false,
  undo: true,
};

function settle(draft: Draft<Almacenero>): Setup<Almacenero> {
  if (draft.warehouse === undefined) return draft;
  if (draft.board !== undefined)
    throw conflictingOption('warehouse', 'cannot be given with "board"');
  if (draft.level !== 1) {
    throw conflictingOption('level', 'must be 1 with "warehouse", which is a run of one level');
  }
  return draft;
}

export const solo = defineRuleset<Almacenero>({}, () => ({
  modes: { original: CAMPAIGN, classic: CAMPAIGN },
  moves: { move: A_DIRECTION, restart: NO_FIELDS },
  options: { warehouse: integer(1, COLLECTION.length) },
  controls: {},
  notation,
  settle,
  table: ({ mode, warehouse }) =>
    warehouse === undefined ? `${mode}/1` : `${mode}/1/warehouse-${warehouse}`,
  daily: (dice) => ({ warehouse: 1 + randomBelow(dice, COLLECTION.length) }),
  ...rules,
}));
