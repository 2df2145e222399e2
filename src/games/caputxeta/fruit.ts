import { pointOf, type Size, type Tile } from '../../engine/grid.ts';
import { TILE_UNITS } from '../../engine/maze/walker.ts';
import { createSprite } from './sprite.ts';
import type { Fruit, FruitKind } from './types.ts';

interface Gift {
  readonly symbol: string;
  readonly points: number;
  readonly lives: number;
}

/** C4. */
export const FRUITS: Readonly<Record<FruitKind, Gift>> = {
  cherry: { symbol: '1', points: 25, lives: 0 },
  pear: { symbol: '2', points: 50, lives: 0 },
  grapes: { symbol: '3', points: 75, lives: 0 },
  melon: { symbol: '4', points: 100, lives: 0 },
  apple: { symbol: 'a', points: 0, lives: 1 },
};

export function createFruit(size: Size, kind: FruitKind, tile: Tile): Fruit {
  const { x, y } = pointOf(size, tile);
  const position = { x: x * TILE_UNITS, y: y * TILE_UNITS };
  return { kind, tile, ...createSprite(position, 'ripe') };
}
