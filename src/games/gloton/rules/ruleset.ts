import { steer, STEERING, steeringMoves } from '../../../engine/board/maze/steering.ts';
import { defineRuleset } from '../../../engine/contract/ruleset.ts';
import { integer } from '../../../engine/contract/schema.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { board, detail, stats } from './observe.ts';
import { beginLevel, clonePantry, createPantry } from './pantry.ts';
import { tick } from './play.ts';
import type { Gloton } from './types.ts';

export const solo = defineRuleset<Gloton>(LAWS, (laws) => ({
  modes: { original: { progression: 'campaign', levels: laws.levels.length, realTime: true } },
  options: {},
  notation,
  settle: (draft) => draft,
  table: ({ mode, level }) => `${mode}/${level}`,

  moves: STEERING,
  controls: { lives: integer(1, 9) },
  create: createPantry,
  clone: clonePantry,
  hashed: (pantry) => [
    [pantry.ground, pantry.food, pantry.lives, pantry.eater, pantry.ghosts],
    [pantry.trance, pantry.ghostPoints, pantry.gate],
  ],
  act(pantry, { dir }) {
    steer(pantry.eater, pantry.layout.maze, dir);
    return true;
  },
  legalMoves: steeringMoves,
  tick,
  beginLevel,
  control(pantry, { value }) {
    pantry.lives = Number(value);
  },
  board,
  stats,
  detail,
}));
