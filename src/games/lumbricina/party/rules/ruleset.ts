import { A_DIRECTION } from '../../../../engine/contract/actions.ts';
import { defineRuleset } from '../../../../engine/contract/ruleset.ts';
import { matchRules } from '../../../../engine/party/match.ts';
import { cloneArena, createArena, layOut } from './arena.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { tick } from './play.ts';
import { act, legalMoves } from './steering.ts';
import type { WormParty } from './types.ts';

export const ruleset = defineRuleset<WormParty>(LAWS, (laws) => ({
  ...matchRules<WormParty>(laws, laws.arenas.length),
  notation,
  moves: { move: A_DIRECTION },
  controls: {},
  create: createArena,
  clone: cloneArena,
  hashed: (arena) => [
    [arena.match, arena.ground, arena.worms],
    [arena.reds, arena.bonus, arena.bonusSteps, arena.pace],
  ],
  act,
  legalMoves,
  tick,
  beginLevel: layOut,
  board,
  stats,
  detail,
}));
