import { NO_TILE, pointOf, type Tile } from '../../../engine/board/grid.ts';
import { chance, pick } from '../../../engine/board/random.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { lose } from '../../../engine/contract/state.ts';
import { EMPTY } from './board.ts';
import type { Burbujas, Pool } from './types.ts';

/** U5 and U8: a bubble for every column, unless one of them is full. */
export function bringWave(pool: Pool, moment: Moment<Burbujas>): void {
  const { laws, tick } = moment;
  const landings: Tile[] = [];
  for (let x = 0; x < pool.width; x++) landings.push(laws.landingIn(pool, x));
  if (landings.includes(NO_TILE)) {
    lose(pool, 'overflow');
    const columns = [...landings.keys()].filter((x) => landings[x] === NO_TILE);
    moment.emit({ type: 'overflowed', columns });
    return;
  }

  const isUniform = pool.setup.waves === 'uniform';
  const colours = laws.waveColours(pool);
  pool.isNew.fill(false);
  for (const tile of landings) {
    const copied = !isUniform && chance(pool, laws.copyPercent, 100) ? beside(pool, tile) : EMPTY;
    pool.tiles[tile] = copied === EMPTY ? pick(pool, colours) : copied;
    pool.isNew[tile] = true;
  }
  pool.bubbles += landings.length;
  pool.ripeAt = tick + laws.freshTicks;
  pool.waveAt = laws.nextWaveAt(pool, tick);
  moment.emit({ type: 'wave', tiles: landings.map((tile) => pointOf(pool, tile)) });
}

/** U7: the bubble to the left of a tile; if there is none, whatever is to its right. */
function beside({ width, tiles }: Pool, tile: Tile): string {
  const x = tile % width;
  if (x > 0 && tiles[tile - 1] !== EMPTY) return tiles[tile - 1]!;
  return x < width - 1 ? tiles[tile + 1]! : EMPTY;
}
