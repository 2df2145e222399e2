import { pointOf } from '../../engine/grid.ts';
import { addScore } from '../../engine/state.ts';
import { runOn } from '../../engine/maze/steering.ts';
import { speedOf, standOn, tileOf, walkerOn } from '../../engine/maze/walker.ts';
import type { Moment } from '../../engine/ruleset.ts';
import { FRUITS } from './fruit.ts';
import { replenish } from './orchard.ts';
import { createSprite } from './sprite.ts';
import type { Caputxeta, Fruit, Girl, Layout, Wood } from './types.ts';

export const GIRL_SPEED = speedOf(5);
export const MOST_LIVES = 9;
export const SAFE_TICKS = 200;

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

export function moveGirl({ girl, layout }: Wood): void {
  if (girl.state === 'safe' && --girl.safeFor === 0) girl.state = 'exposed';
  runOn(girl, layout.maze, GIRL_SPEED);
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
  const { points, lives } = FRUITS[fruit.kind];
  girl.lives = Math.min(MOST_LIVES, girl.lives + lives);
  girl.points += points;
  addScore(wood, points);
  wood.fruits = wood.fruits.filter((other) => other !== fruit);
  const at = pointOf(wood.layout, fruit.tile);
  moment.emit({ type: 'ate', kind: fruit.kind, points, lives: girl.lives, at });
  replenish(wood, moment);
}

/** C5: she stands still on her start, safe for a while. */
export function sendBack({ girl, layout }: Wood): void {
  standOn(layout, girl.position, layout.start);
  girl.turn = undefined;
  girl.state = 'safe';
  girl.safeFor = SAFE_TICKS;
}
