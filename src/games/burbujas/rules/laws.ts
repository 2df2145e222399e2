import { NO_TILE, type Point, type Tile } from '../../../engine/board/grid.ts';
import { COLOURS, EMPTY } from './board.ts';
import type { Bubbles, Colour, Level, Pool } from './types.ts';

const LEVELS: readonly Level[] = [
  { colours: COLOURS.slice(0, 3), waveTicks: 500, worth: 36 },
  { colours: COLOURS.slice(0, 3), waveTicks: 400, worth: 45 },
  { colours: COLOURS.slice(0, 4), waveTicks: 400, worth: 60 },
  { colours: COLOURS.slice(0, 4), waveTicks: 300, worth: 80 },
  { colours: COLOURS.slice(0, 5), waveTicks: 300, worth: 100 },
];

/** Version 1 of Burbujas's laws, each under the number of its rule. */
export const LAWS = {
  /** U1 */
  size: { width: 12, height: 15 },
  startingRows: 3,
  /** U2 and U9 */
  levels: LEVELS,
  /** U4: how long a pop and its rise take. */
  popTicks: 20,
  /** U6 */
  freshTicks: 100,
  /** U7 */
  copyPercent: 30,
  /** U9 */
  largestWithoutBonus: 3,

  /** U3: the tile holds a bubble with a neighbour of its colour. */
  isInGroup({ width, tiles }: Bubbles, tile: Tile): boolean {
    if (tile === NO_TILE || tiles[tile] === EMPTY) return false;
    const colour = tiles[tile];
    const x = tile % width;
    return (
      (x > 0 && tiles[tile - 1] === colour) ||
      (x < width - 1 && tiles[tile + 1] === colour) ||
      (tile >= width && tiles[tile - width] === colour) ||
      (tile + width < tiles.length && tiles[tile + width] === colour)
    );
  },

  /** U3: empties the tiles of the group around a bubble, and gives them, nearest first. */
  takeGroup(tiles: string[], width: number, start: Tile): Tile[] {
    const colour = tiles[start];
    const group: Tile[] = [];
    const take = (tile: Tile): void => {
      if (tiles[tile] !== colour) return;
      tiles[tile] = EMPTY;
      group.push(tile);
    };
    take(start);
    for (const tile of group) {
      const x = tile % width;
      if (tile >= width) take(tile - width);
      if (tile + width < tiles.length) take(tile + width);
      if (x > 0) take(tile - 1);
      if (x < width - 1) take(tile + 1);
    }
    return group;
  },

  /** U4: the columns that close their gaps, from the first that a group was in to the last. */
  columnsThatRise(group: readonly Point[]): { left: number; right: number } {
    let left = group[0]!.x;
    let right = left;
    for (const { x } of group) {
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    return { left, right };
  },

  /** U5: a wave never comes while a pop settles. */
  isWaveDue(pool: Pool, tick: number): boolean {
    return tick >= pool.waveAt && tick >= pool.settledAt;
  },

  /** U5: counted from when the last was due, so a wave that had to wait does not delay the next. */
  nextWaveAt(pool: Pool, _tick: number): number {
    return pool.waveAt + this.levels[pool.level - 1]!.waveTicks;
  },

  /** U6: the tile holds a bubble that cannot be chosen yet. */
  isFresh(pool: Pool, tile: Tile, tick: number): boolean {
    return tick < pool.ripeAt && pool.isNew[tile]! && pool.tiles[tile] !== EMPTY;
  },

  /** U7: a colour that has left the board stays away, unless waves are uniform. */
  waveColours(pool: Pool): readonly Colour[] {
    if (pool.setup.waves === 'uniform') return this.levels[pool.level - 1]!.colours;
    return COLOURS.filter((colour) => pool.tiles.includes(colour));
  },

  /** U5 and U8: a column's first empty tile from the top. A wave that finds `NO_TILE` loses. */
  landingIn({ width, tiles }: Bubbles, x: number): Tile {
    for (let tile = x; tile < tiles.length; tile += width) {
      if (tiles[tile] === EMPTY) return tile;
    }
    return NO_TILE;
  },

  /** U9: the bonus grows with each bubble past the third. */
  pointsFor(size: number, worth: number): number {
    const extra = Math.max(0, size - this.largestWithoutBonus);
    return worth * (size + (extra * (extra + 1)) / 2);
  },
};

export type Laws = Readonly<typeof LAWS>;
