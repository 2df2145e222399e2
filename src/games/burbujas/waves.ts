import { NO_TILE, pointOf, type Tile } from '../../engine/board/grid.ts';
import { chance, pick } from '../../engine/board/random.ts';
import type { Moment } from '../../engine/contract/ruleset.ts';
import { lose } from '../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { EMPTY } from './board.ts';
import { COLOURS, levelOf } from './levels.ts';
import type { Burbujas, Pool } from './types.ts';

/** U6. */
export const FRESH_TICKS = TICKS_PER_SECOND;
const COPY_PERCENT = 30;

/** U5 and U8: a bubble for every column, unless one of them is full. */
export function bringWave(pool: Pool, moment: Moment<Burbujas>): void {
  const landings: Tile[] = [];
  for (let x = 0; x < pool.width; x++) landings.push(firstEmptyTile(pool, x));
  if (landings.includes(NO_TILE)) {
    lose(pool, 'overflow');
    const columns = [...landings.keys()].filter((x) => landings[x] === NO_TILE);
    moment.emit({ type: 'overflowed', columns });
    return;
  }

  const isUniform = pool.setup.waves === 'uniform';
  const colours = isUniform
    ? levelOf(pool).colours
    : COLOURS.filter((colour) => pool.tiles.includes(colour));
  pool.isNew.fill(false);
  for (const tile of landings) {
    const copied = !isUniform && chance(pool, COPY_PERCENT, 100) ? beside(pool, tile) : EMPTY;
    pool.tiles[tile] = copied === EMPTY ? pick(pool, colours) : copied;
    pool.isNew[tile] = true;
  }
  pool.bubbles += landings.length;
  pool.ripeAt = moment.tick + FRESH_TICKS;
  // From when it was due and not from now: a wave that had to wait does not delay the next.
  pool.waveAt += levelOf(pool).waveTicks;
  moment.emit({ type: 'wave', tiles: landings.map((tile) => pointOf(pool, tile)) });
}

function firstEmptyTile({ width, tiles }: Pool, x: number): Tile {
  for (let tile = x; tile < tiles.length; tile += width) {
    if (tiles[tile] === EMPTY) return tile;
  }
  return NO_TILE;
}

/** U7: the bubble to the left of a tile; if there is none, whatever is to its right. */
function beside({ width, tiles }: Pool, tile: Tile): string {
  const x = tile % width;
  if (x > 0 && tiles[tile - 1] !== EMPTY) return tiles[tile - 1]!;
  return x < width - 1 ? tiles[tile + 1]! : EMPTY;
}
