import { pointOf } from '../../../engine/board/grid.ts';
import { runOn } from '../../../engine/board/maze/steering.ts';
import { standOn, tileOf, walkerOn } from '../../../engine/board/maze/walker.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { addScore } from '../../../engine/contract/state.ts';
import { createSprite } from './board.ts';
import type { Laws } from './laws.ts';
import { replenish } from './orchard.ts';
import type { Caputxeta, Fruit, Girl, Layout, Wood } from './types.ts';

export function createGirl(layout: Layout, lives: number): Girl {
  const walker = walkerOn(layout, layout.start, 'down');
  return {
    lives,
    points: 0,
    safeFor: 0,
    searched: layout.start,
    turn: undefined,
    ...createSprite(walker, 'exposed'),
  };
}

export function moveGirl({ girl, layout }: Wood, laws: Laws): void {
  if (girl.state === 'safe' && --girl.safeFor === 0) girl.state = 'exposed';
  runOn(girl, layout.maze, laws.girlSpeed);
}

export function eatFruit(wood: Wood, moment: Moment<Caputxeta>): void {
  const here = tileOf(wood.girl.position);
  if (here === wood.girl.searched) return;
  wood.girl.searched = here;
  for (const fruit of wood.fruits) {
    if (fruit.tile === here) return swallow(wood, fruit, moment);
  }
}

function swallow(wood: Wood, fruit: Fruit, moment: Moment<Caputxeta>): void {
  const { girl } = wood;
  const { laws } = moment;
  const { points } = laws.fruits[fruit.kind];
  girl.lives = laws.livesAfter(girl.lives, fruit.kind);
  girl.points += points;
  addScore(wood, points);
  wood.fruits = wood.fruits.filter((other) => other !== fruit);
  const at = pointOf(wood.layout, fruit.tile);
  moment.emit({ type: 'ate', kind: fruit.kind, points, lives: girl.lives, at });
  replenish(wood, laws, moment);
}

/** C5: she stands still on her start, safe for a while. */
export function sendBack({ girl, layout }: Wood, laws: Laws): void {
  standOn(layout, girl.position, layout.start);
  girl.turn = undefined;
  girl.state = 'safe';
  girl.safeFor = laws.safeTicks;
}
