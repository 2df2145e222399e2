import {
  DIRECTIONS,
  isOnBorder,
  neighbour,
  NO_TILE,
  type Size,
  type Tile,
} from '../../../engine/board/grid.ts';
import { speedOf, tileOf } from '../../../engine/board/maze/walker.ts';
import { WALL } from './board.ts';
import { LEVELS } from './levels.ts';
import type { Bombardero, Site } from './types.ts';

/** Version 1 of Bombardero's laws, each under the number of its rule. */
export const LAWS = {
  /** B1 */
  levels: LEVELS,
  /** B2. The bomber's divides a tile, so that he ends a tick on every centre. */
  bomberSpeed: speedOf(4),
  monsterSpeed: speedOf(2),
  /** B5 */
  fuseTicks: 300,
  flameTicks: 50,
  usualReach: 3,
  /** B7 */
  killsForABomb: 2,
  /** B10 */
  secondsThatScore: 300,
  secondPoints: 10,
  bombPoints: 200,

  /** B4: whether a bomb may be planted on this tile, which is free of walls and bombs. */
  canPlantOn({ stock, passage, monsters }: Site, tile: Tile): boolean {
    const isTaken = monsters.some(
      ({ position }) => tileOf(position) === tile || position.to === tile,
    );
    return stock > 0 && !isTaken && tile !== passage;
  },

  /** B5: a bomb's own tile, and each way up to the first wall, which is hit unless it is border. */
  tilesHit(size: Size, ground: string, bomb: Tile, reach: number): Tile[] {
    const tiles = [bomb];
    for (const dir of DIRECTIONS) {
      let tile = bomb;
      for (let step = 0; step < reach && ground[tile] !== WALL; step++) {
        tile = neighbour(size, tile, dir);
        if (tile === NO_TILE || (ground[tile] === WALL && isOnBorder(size, tile))) break;
        tiles.push(tile);
      }
    }
    return tiles;
  },

  /** B6: the bombs that a blast over these tiles sets off. */
  bombsSetOff(hit: readonly Tile[], planted: ReadonlySet<Tile>): Tile[] {
    return hit.filter((tile) => planted.has(tile));
  },

  /** B7: never less than the monsters + 1, whatever the option asks. */
  stockFor(setup: Bombardero['options'], level: number, monsters: number): number {
    const usual = this.levels[level - 1]!.bombs * (setup.reach === 1 ? 2 : 1);
    return Math.max(setup.bombs ?? usual, monsters + 1);
  },

  /** B8 */
  isOutOfBombs({ stock, bombs, explosions, monsters }: Site): boolean {
    return stock === 0 && bombs.length === 0 && explosions.length === 0 && monsters.length > 0;
  },

  /** B9 */
  isPassageDue({ monsters, passage }: Site): boolean {
    return monsters.length === 0 && passage === NO_TILE;
  },

  /** B10 */
  pointsForEscape(secondsLeft: number, bombsLeft: number): number {
    return this.secondPoints * secondsLeft + this.bombPoints * bombsLeft;
  },
};

export type Laws = Readonly<typeof LAWS>;
