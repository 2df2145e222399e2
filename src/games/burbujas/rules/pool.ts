import { pointOf, type Tile, tileAt, tilesWhere } from '../../../engine/board/grid.ts';
import type { Touch } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { addScore, finishLevel, freshState, lose } from '../../../engine/contract/state.ts';
import { EMPTY, hasGroup, notation } from './board.ts';
import { dealSolvable, dealTopRows } from './dealer.ts';
import { isCalm } from './observe.ts';
import type { Burbujas, Colour, Laws, Pool, Rise } from './types.ts';

type Now = Moment<Burbujas>;

export function create(setup: Setup<Burbujas>, laws: Laws): Pool {
  const drawing = setup.board === undefined ? undefined : notation.parse(setup.board);
  const { width, height } = drawing ?? laws.size;
  const unfilled = { tiles: [], isNew: [], bubbles: 0, ripeAt: 0, settledAt: 0, waveAt: 0 };
  const pool: Pool = { setup, ...freshState(setup), width, height, ...unfilled };
  if (drawing) layOut(pool, laws, drawing.symbols.split(''), 0);
  else beginLevel(pool, laws, 0);
  return pool;
}

export function beginLevel(pool: Pool, laws: Laws, tick: number): void {
  const { colours } = laws.levels[pool.level - 1]!;
  const tiles = isCalm(pool)
    ? dealSolvable(pool, laws.size, colours).tiles
    : dealTopRows(pool, laws, colours);
  layOut(pool, laws, tiles, tick);
}

function layOut(pool: Pool, laws: Laws, symbols: readonly string[], tick: number): void {
  pool.tiles = symbols.map((symbol) => symbol.toLowerCase());
  pool.isNew = symbols.map((symbol, tile) => symbol !== pool.tiles[tile]);
  pool.bubbles = symbols.filter((symbol) => symbol !== EMPTY).length;
  pool.ripeAt = pool.isNew.includes(true) ? tick + laws.freshTicks : tick;
  pool.settledAt = tick;
  pool.waveAt = tick + laws.levels[pool.level - 1]!.waveTicks;
  if (isStuck(pool, laws)) lose(pool, 'stuck');
}

/** U10. With waves, a board with no group only has to wait. */
function isStuck(pool: Pool, laws: Laws): boolean {
  return isCalm(pool) && !hasGroup(laws, pool);
}

/** U3, U4 and U6. */
function canPop(pool: Pool, laws: Laws, tile: Tile, tick: number): boolean {
  return tick >= pool.settledAt && laws.isInGroup(pool, tile) && !laws.isFresh(pool, tile, tick);
}

export function act(pool: Pool, move: Touch<'pop'>, moment: Now): boolean {
  const { laws } = moment;
  const tile = tileAt(pool, move.x, move.y);
  if (!canPop(pool, laws, tile, moment.tick)) return false;

  burst(pool, tile, moment);
  if (pool.bubbles === 0) {
    finishLevel(pool, pool.setup, laws.levels.length);
  } else if (isStuck(pool, laws)) {
    lose(pool, 'stuck');
    moment.emit({ type: 'stuck' });
  }
  return true;
}

function burst(pool: Pool, chosen: Tile, moment: Now): void {
  const { laws } = moment;
  const colour = pool.tiles[chosen] as Colour;
  const tiles = laws.takeGroup(pool.tiles, pool.width, chosen).map((tile) => pointOf(pool, tile));
  const { left, right } = laws.columnsThatRise(tiles);
  const rises: Rise[] = [];
  for (let x = left; x <= right; x++) rise(pool, x, rises);

  const points = laws.pointsFor(tiles.length, laws.levels[pool.level - 1]!.worth);
  addScore(pool, points);
  pool.bubbles -= tiles.length;
  pool.settledAt = moment.tick + laws.popTicks;
  moment.emit({ type: 'burst', colour, tiles, points, rises });
}

/** U4: closes the gaps of one column, and adds each bubble that moves to `rises`. */
function rise({ width, height, tiles, isNew }: Pool, x: number, rises: Rise[]): void {
  let to = 0;
  for (let from = 0; from < height; from++) {
    const tile = from * width + x;
    if (tiles[tile] === EMPTY) continue;
    if (to < from) {
      tiles[to * width + x] = tiles[tile]!;
      isNew[to * width + x] = isNew[tile]!;
      tiles[tile] = EMPTY;
      rises.push({ x, from, to });
    }
    to++;
  }
}

export function legalMoves(pool: Pool, laws: Laws, tick: number): Touch<'pop'>[] {
  const tiles = tilesWhere(pool, (tile) => canPop(pool, laws, tile, tick));
  return tiles.map((tile) => ({ type: 'pop', ...pointOf(pool, tile) }));
}
