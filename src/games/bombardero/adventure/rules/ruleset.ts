import { A_DIRECTION, NO_FIELDS } from '../../../../engine/contract/actions.ts';
import { adventureSetup } from '../../../../engine/contract/adventure.ts';
import { defineRuleset } from '../../../../engine/contract/ruleset.ts';
import { stats } from '../../rules/observe.ts';
import { act, legalMoves } from '../../rules/play.ts';
import { cloneQuarry } from '../../rules/quarry.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail } from './observe.ts';
import { createMine, tick } from './play.ts';
import type { BombarderoAdventure } from './types.ts';

export const ruleset = defineRuleset<BombarderoAdventure>(LAWS, (laws) => ({
  ...adventureSetup<BombarderoAdventure>(laws.levels, { realTime: true }),
  notation,

  moves: { move: A_DIRECTION, face: A_DIRECTION, stop: NO_FIELDS, bomb: NO_FIELDS },
  controls: {},
  create: createMine,
  clone: cloneQuarry,
  hashed: (mine) => [
    [mine.ground, mine.passage, mine.bomber, mine.monsters],
    [mine.stock, mine.gear, mine.finds, mine.bombs, mine.explosions],
  ],
  act,
  legalMoves,
  tick,
  board,
  stats,
  detail,
}));
