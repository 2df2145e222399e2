import { finishLevel } from '../../engine/state.ts';
import { steer, steeringMoves } from '../../engine/maze/steering.ts';
import { meet } from '../../engine/maze/walker.ts';
import type { Moment, MoveOf, Rules } from '../../engine/ruleset.ts';
import { eatFruit, moveGirl } from './girl.ts';
import { LEVELS } from './levels.ts';
import { board, detail, stats } from './observe.ts';
import type { Caputxeta, Wood } from './types.ts';
import { eatGirl, moveWolf } from './wolf.ts';
import { beginLevel, cloneWood, createWood } from './wood.ts';

function tick(wood: Wood, moment: Moment<Caputxeta>): void {
  const { girl, wolves, layout } = wood;
  moveGirl(wood);
  eatFruit(wood, moment);
  // A1: finishing beats being caught in the same tick.
  if (girl.points >= wood.difficulty.target) return finishLevel(wood, wood.setup, LEVELS.length);
  for (let id = 0; id < wolves.length; id++) moveWolf(wood, wolves[id]!, moment);
  if (girl.state === 'safe') return;
  for (let id = 0; id < wolves.length; id++) {
    const wolf = wolves[id]!;
    const catches = meet(layout, girl.position, wolf.position) && wolf.state === 'hunting';
    if (catches) return eatGirl(wood, wolf, moment);
  }
}

export const rules: Omit<
  Rules<Caputxeta>,
  'modes' | 'moves' | 'options' | 'controls' | 'notation' | 'settle' | 'table'
> = {
  create: createWood,
  clone: cloneWood,
  hashed: (wood) => [
    [wood.layout.ground, wood.girl, wood.wolves],
    [wood.fruits, wood.appleCame],
  ],
  act(wood, move) {
    if (move.type !== 'move') return false;
    steer(wood.girl, wood.layout.maze, move.dir);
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
};
