import { TILE_UNITS } from '../../engine/walker.ts';
import type { Sprite } from './types.ts';

/** Every sprite is drawn in a box of one tile. */
export function spriteIn<State extends string>(state: State): Omit<Sprite<State>, 'x' | 'y'> {
  return { height: TILE_UNITS, width: TILE_UNITS, state };
}
