import { drawRows, pointOf, tilesWhere } from '../../../engine/board/grid.ts';
import type { Burbujas, BurbujasDetail, Laws, Pool } from './types.ts';

export const isCalm = (pool: Pool): boolean => pool.setup.mode === 'calm';

export function board(pool: Pool, laws: Laws, tick: number): string[] {
  return drawRows(pool, (tile) => {
    const symbol = pool.tiles[tile]!;
    return laws.isFresh(pool, tile, tick) ? symbol.toUpperCase() : symbol;
  });
}

export function stats(pool: Pool, _laws: Laws, tick: number): Burbujas['stats'] {
  return { nextWave: isCalm(pool) ? 0 : Math.max(0, pool.waveAt - tick), bubbles: pool.bubbles };
}

export function detail(pool: Pool, laws: Laws, tick: number): BurbujasDetail {
  const { waveTicks, worth } = laws.levels[pool.level - 1]!;
  const fresh = tilesWhere(pool, (tile) => laws.isFresh(pool, tile, tick));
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
