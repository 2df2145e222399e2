import { manhattan, pointOf, type Tile } from '../../../engine/board/grid.ts';
import { tileOf } from '../../../engine/board/maze/walker.ts';
import { pick, pickWeighted } from '../../../engine/board/random.ts';
import { createFruit, stepsTo } from './board.ts';
import type { Laws } from './laws.ts';
import type { CaputxetaEvent, FruitKind, Layout, Wood } from './types.ts';

type Listener = { emit(event: CaputxetaEvent): void };

const QUICK_DRAWS = 8;

/** C4: puts out the apple if it is due, and fruit up to five, as far as there are free tiles. */
export function replenish(wood: Wood, laws: Laws, listener?: Listener): void {
  if (laws.isAppleDue(wood)) wood.appleCame = grow(wood, laws, 'apple', listener);
  const out = wood.fruits.filter((fruit) => fruit.kind !== 'apple').length;
  for (let count = out; count < laws.fruitsOut; count++) {
    grow(wood, laws, pickWeighted(wood, laws.fruitOdds).kind, listener);
  }
}

function grow(wood: Wood, laws: Laws, kind: FruitKind, listener?: Listener): boolean {
  const tile = tileForFruit(wood, laws);
  if (tile === undefined) return false;
  wood.fruits = [...wood.fruits, createFruit(wood.layout, kind, tile)];
  listener?.emit({ type: 'fruit-came', kind, at: pointOf(wood.layout, tile) });
  return true;
}

/**
 * A free tile five or more from her, and under no wolf. A few draws nearly always find one, which
 * spares listing them all; either way each is as likely as the others.
 */
function tileForFruit(wood: Wood, laws: Laws): Tile | undefined {
  const { layout, girl, fruits, wolves } = wood;
  const here = tileOf(girl.position);
  const isFree = (tile: Tile): boolean => tile !== here && fruits.every((it) => it.tile !== tile);
  const isGood = (tile: Tile): boolean =>
    manhattan(layout, here, tile) >= laws.leastDistance &&
    isFree(tile) &&
    wolves.every((wolf) => wolf.state === 'away' || tileOf(wolf.position) !== tile);
  for (let draw = 0; draw < QUICK_DRAWS; draw++) {
    const tile = pick(wood, layout.paths);
    if (isGood(tile)) return tile;
  }
  const good = layout.paths.filter(isGood);
  const tiles = good.length > 0 ? good : farthest(layout, here, layout.paths.filter(isFree));
  return tiles.length > 0 ? pick(wood, tiles) : undefined;
}

/** Without room, fruit goes the longest walk away. */
function farthest(layout: Layout, from: Tile, tiles: Tile[]): Tile[] {
  const steps = stepsTo(layout.maze, from);
  const longest = Math.max(...tiles.map((tile) => steps[tile]!));
  return tiles.filter((tile) => steps[tile] === longest);
}
