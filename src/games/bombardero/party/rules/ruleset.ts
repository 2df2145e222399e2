import { A_DIRECTION, NO_FIELDS } from '../../../../engine/contract/actions.ts';
import { defineRuleset } from '../../../../engine/contract/ruleset.ts';
import { matchRules } from '../../../../engine/party/match.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { act, legalMoves, tick } from './play.ts';
import { beginLevel, cloneContest, createContest } from './round.ts';
import type { BombarderoParty } from './types.ts';

export const ruleset = defineRuleset<BombarderoParty>(LAWS, (laws) => ({
  ...matchRules<BombarderoParty>(laws, laws.arenas.length),
  notation,

  moves: { move: A_DIRECTION, face: A_DIRECTION, stop: NO_FIELDS, bomb: NO_FIELDS },
  controls: {},
  create: createContest,
  clone: cloneContest,
  hashed: ({ match, ground, miners, bombs, blasts, finds }) => [
    [match, ground, miners],
    [bombs, blasts, finds],
  ],
  act,
  legalMoves: (contest, _laws, _tick, seat) => legalMoves(contest, seat),
  tick,
  beginLevel,
  board,
  stats,
  detail,
}));
