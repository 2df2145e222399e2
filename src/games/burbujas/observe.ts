import { drawRows, pointOf, tilesWhere, type Tile } from '../../engine/board/grid.ts';
import { EMPTY } from './board.ts';
import { levelOf } from './levels.ts';
import type { Burbujas, BurbujasDetail, Pool } from './types.ts';

export const isCalm = (pool: Pool): boolean => pool.setup.mode === 'calm';

/** U6: the tile holds a bubble that cannot be chosen yet. */
export function isFresh(pool: Pool, tile: Tile, tick: number): boolean {
  return tick < pool.ripeAt && pool.isNew[tile]! && pool.tiles[tile] !== EMPTY;
}

export function board(pool: Pool, _: object, tick: number): string[] {
  return drawRows(pool, (tile) => {
    const symbol = pool.tiles[tile]!;
    return isFresh(pool, tile, tick) ? symbol.toUpperCase() : symbol;
  });
}

export function stats(pool: Pool, _: object, tick: number): Burbujas['stats'] {
  return { nextWave: isCalm(pool) ? 0 : Math.max(0, pool.waveAt - tick), bubbles: pool.bubbles };
}

export function detail(pool: Pool, _: object, tick: number): BurbujasDetail {
  const { waveTicks, worth } = levelOf(pool);
  const fresh = tilesWhere(pool, (tile) => isFresh(pool, tile, tick));
  return {
    width: pool.width,
    height: pool.height,
    tiles: pool.tiles.join(''),
    fresh: fresh.map((tile) => pointOf(pool, tile)),
    freshTicks: Math.max(0, pool.ripeAt - tick),
    // The clock stops with the game, so the last pop would never be seen to end.
    settling: pool.status === 'playing' ? Math.max(0, pool.settledAt - tick) : 0,
    waveTicks: isCalm(pool) ? 0 : waveTicks,
    worth,
  };
}
