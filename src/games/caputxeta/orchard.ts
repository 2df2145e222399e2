import { manhattan, pointOf, type Tile } from '../../engine/grid.ts';
import { pick, pickWeighted } from '../../engine/random.ts';
import { tileOf } from '../../engine/walker.ts';
import { createFruit } from './fruit.ts';
import type { CaputxetaEvent, FruitKind, Wood } from './types.ts';

type Listener = { emit(event: CaputxetaEvent): void };

export const FRUITS_OUT = 5;
const LEAST_DISTANCE = 5;
const ODDS = [
  { kind: 'cherry', weight: 5 },
  { kind: 'pear', weight: 3 },
  { kind: 'grapes', weight: 1 },
  { kind: 'melon', weight: 1 },
] as const;

/** C4: puts out the apple if it is due, and fruit up to five, as far as there are free tiles. */
export function replenish(wood: Wood, listener?: Listener): void {
  if (!wood.appleCame && 2 * wood.girl.points >= wood.difficulty.target) {
    wood.appleCame = grow(wood, 'apple', listener);
  }
  const out = wood.fruits.filter((fruit) => fruit.kind !== 'apple').length;
  for (let count = out; count < FRUITS_OUT; count++) {
    grow(wood, pickWeighted(wood, ODDS).kind, listener);
  }
}

function grow(wood: Wood, kind: FruitKind, listener?: Listener): boolean {
  const tiles = tilesForFruit(wood);
  if (tiles.length === 0) return false;
  const tile = pick(wood, tiles);
  wood.fruits = [...wood.fruits, createFruit(wood.layout, kind, tile)];
  listener?.emit({ type: 'fruit-came', kind, at: pointOf(wood.layout, tile) });
  return true;
}

/** Free tiles five or more from her; without room, those that are the longest walk away. */
function tilesForFruit({ layout, girl, fruits, wolves }: Wood): Tile[] {
  const here = tileOf(girl);
  const taken = [here, ...fruits.map((fruit) => fruit.tile)];
  const free = layout.paths.filter((tile) => !taken.includes(tile));
  const far = free.filter((tile) => manhattan(layout, here, tile) >= LEAST_DISTANCE);
  if (far.length > 0) {
    const hidden = wolves.filter((wolf) => wolf.state === 'hunting').map(tileOf);
    const inSight = far.filter((tile) => !hidden.includes(tile));
    return inSight.length > 0 ? inSight : far;
  }
  const steps = layout.stepsTo(here);
  const longest = Math.max(...free.map((tile) => steps[tile]!));
  return free.filter((tile) => steps[tile] === longest);
}
