import { NO_TILE, type Tile } from '../../../engine/board/grid.ts';
import type { Room } from './types.ts';

const LEVELS: readonly string[] = [
  `
  #######
  #@..*.#
  #.##..#
  #*...*#
  #######`,
  `
  #######
  #@.#..#
  #.....#
  #..#..#
  #######`,
];

/** Version 1 of the laws, each under the number of its rule. */
export const LAWS = {
  /** T1 */
  levels: LEVELS,
  /** T3 */
  gemPoints: 10,
  /** T4 */
  lampSteps: 12,

  /** T2 */
  canEnter(room: Room, tile: Tile): boolean {
    return tile !== NO_TILE && !room.walls.includes(tile);
  },
};

export type Laws = Readonly<typeof LAWS>;
