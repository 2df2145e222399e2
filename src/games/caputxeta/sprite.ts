import type { Point } from '../../engine/grid.ts';
import { TILE_UNITS } from '../../engine/maze/walker.ts';
import type { Sprite, SpriteDetail } from './types.ts';

/** Every sprite is drawn in a box of one tile. */
export function createSprite<State extends string, Position extends Point>(
  position: Position,
  state: State,
): Sprite<State, Position> {
  return { position, height: TILE_UNITS, width: TILE_UNITS, state };
}

export function showSprite<State extends string>(
  sprite: Sprite<State, Point>,
): SpriteDetail<State> {
  const { position, height, width, state } = sprite;
  return { x: position.x, y: position.y, height, width, state };
}
