import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { ticksOnClock } from '../../engine/state.ts';
import type { Warehouse } from './types.ts';

const POINTS_PER_BOX = 100_000;
const BASE_EFFORT = 100;
const EFFORT_PER_PUSH = 2;

export function secondsOn(warehouse: Warehouse, tick: number): number {
  return Math.floor(ticksOnClock(warehouse, tick) / TICKS_PER_SECOND);
}

/** S7: what the level gives when it is cleared at this tick. */
export function pointsFor(warehouse: Warehouse, tick: number): number {
  const { boxes, steps, pushes } = warehouse;
  const effort = BASE_EFFORT + secondsOn(warehouse, tick) + steps + EFFORT_PER_PUSH * pushes;
  return Math.floor((POINTS_PER_BOX * boxes.length) / effort);
}
