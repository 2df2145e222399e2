import { steer, STEERING, steeringMoves } from '../../../engine/board/maze/steering.ts';
import { defineRuleset } from '../../../engine/contract/ruleset.ts';
import { integer } from '../../../engine/contract/schema.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import type { Caputxeta } from './types.ts';
import { beginLevel, cloneWood, createWood, tick } from './wood.ts';

export const solo = defineRuleset<Caputxeta>(LAWS, (laws) => ({
  modes: { original: { progression: 'campaign', levels: laws.levels.length, realTime: true } },
  options: {},
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,

  moves: STEERING,
  controls: { lives: integer(1, laws.mostLives) },
  create: createWood,
  clone: cloneWood,
  hashed: (wood) => [
    [wood.layout.ground, wood.girl, wood.wolves],
    [wood.fruits, wood.appleCame],
  ],
  act(wood, { dir }) {
    steer(wood.girl, wood.layout.maze, dir);
    return true;
  },
  legalMoves: steeringMoves,
  tick,
  beginLevel,
  control(wood, { value }) {
    wood.girl.lives = Number(value);
  },
  board,
  stats,
  detail,
}));
