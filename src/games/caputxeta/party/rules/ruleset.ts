import { steer, STEERING, steeringMoves } from '../../../../engine/board/maze/steering.ts';
import { defineRuleset } from '../../../../engine/contract/ruleset.ts';
import { integer } from '../../../../engine/contract/schema.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import { matchRules } from '../../../../engine/party/match.ts';
import { notation } from './board.ts';
import { runnerOf, tick } from './chase.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { cloneChase, createChase, openRound } from './round.ts';
import type { CaputxetaParty } from './types.ts';

export const ruleset = defineRuleset<CaputxetaParty>(LAWS, (laws) => ({
  ...matchRules<CaputxetaParty>(laws, laws.arenas.length),
  notation,

  moves: STEERING,
  controls: { seconds: integer(1, Math.floor(laws.roundTicks / TICKS_PER_SECOND)) },
  create: createChase,
  clone: cloneChase,
  hashed: (chase) => [
    [chase.match, chase.layout.ground],
    [chase.girl, chase.wolves, chase.fruits, chase.fruitDice],
  ],
  act(chase, { dir }, _moment, seat) {
    steer(runnerOf(chase, seat), chase.layout.maze, dir);
    return true;
  },
  legalMoves: steeringMoves,
  tick,
  beginLevel: openRound,
  control({ match }, { value }) {
    match.elapsed = laws.roundTicks - Number(value) * TICKS_PER_SECOND;
  },
  board,
  stats,
  detail,
}));
