import { pointOf, tileAt, tilesWhere, type Tile } from '../../engine/board/grid.ts';
import type { Move, Touch } from '../../engine/contract/actions.ts';
import type { Setup } from '../../engine/contract/game.ts';
import type { Moment, MoveOf, Rules } from '../../engine/contract/ruleset.ts';
import { addScore, finishLevel, freshState, lose } from '../../engine/contract/state.ts';
import { EMPTY, notation } from './board.ts';
import { dealSolvable, dealTopRows } from './dealer.ts';
import { hasGroup, isInGroup, pointsFor, takeGroup } from './groups.ts';
import { levelOf, LEVELS, POOL_SIZE } from './levels.ts';
import { board, detail, isCalm, isFresh, stats } from './observe.ts';
import type { Burbujas, Colour, Pool, Rise } from './types.ts';
import { bringWave, FRESH_TICKS } from './waves.ts';

type Now = Moment<Burbujas>;

/** U4: how long a pop and its rise take. */
const POP_TICKS = 20;

function create(setup: Setup<Burbujas>): Pool {
  const drawing = setup.board === undefined ? undefined : notation.parse(setup.board);
  const { width, height } = drawing ?? POOL_SIZE;
  const unfilled = { tiles: [], isNew: [], bubbles: 0, ripeAt: 0, settledAt: 0, waveAt: 0 };
  const pool: Pool = { setup, ...freshState(setup), width, height, ...unfilled };
  if (drawing) layOut(pool, drawing.symbols.split(''), 0);
  else beginLevel(pool, 0);
  return pool;
}

function beginLevel(pool: Pool, tick: number): void {
  const level = levelOf(pool);
  layOut(pool, isCalm(pool) ? dealSolvable(pool, level).tiles : dealTopRows(pool, level), tick);
}

function layOut(pool: Pool, symbols: readonly string[], tick: number): void {
  pool.tiles = symbols.map((symbol) => symbol.toLowerCase());
  pool.isNew = symbols.map((symbol, tile) => symbol !== pool.tiles[tile]);
  pool.bubbles = symbols.filter((symbol) => symbol !== EMPTY).length;
  pool.ripeAt = pool.isNew.includes(true) ? tick + FRESH_TICKS : tick;
  pool.settledAt = tick;
  pool.waveAt = tick + levelOf(pool).waveTicks;
  if (isStuck(pool)) lose(pool, 'stuck');
}

/** U10. With waves, a board with no group only has to wait. */
function isStuck(pool: Pool): boolean {
  return isCalm(pool) && !hasGroup(pool);
}

/** U3, U4 and U6. */
function canPop(pool: Pool, tile: Tile, tick: number): boolean {
  return tick >= pool.settledAt && isInGroup(pool, tile) && !isFresh(pool, tile, tick);
}

function act(pool: Pool, move: MoveOf<Burbujas>, moment: Now): boolean {
  if (move.type !== 'pop') return false;
  const tile = tileAt(pool, move.x, move.y);
  if (!canPop(pool, tile, moment.tick)) return false;

  burst(pool, tile, moment);
  if (pool.bubbles === 0) {
    finishLevel(pool, pool.setup, LEVELS.length);
  } else if (isStuck(pool)) {
    lose(pool, 'stuck');
    moment.emit({ type: 'stuck' });
  }
  return true;
}

function burst(pool: Pool, chosen: Tile, moment: Now): void {
  const colour = pool.tiles[chosen] as Colour;
  const tiles = takeGroup(pool.tiles, pool.width, chosen).map((tile) => pointOf(pool, tile));
  let left = pool.width;
  let right = 0;
  for (const { x } of tiles) {
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  const rises: Rise[] = [];
  for (let x = left; x <= right; x++) rise(pool, x, rises);

  const points = pointsFor(tiles.length, levelOf(pool).worth);
  addScore(pool, points);
  pool.bubbles -= tiles.length;
  pool.settledAt = moment.tick + POP_TICKS;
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

function legalMoves(pool: Pool, _: object, tick: number): Touch<'pop'>[] {
  const tiles = tilesWhere(pool, (tile) => canPop(pool, tile, tick));
  return tiles.map((tile) => ({ type: 'pop', ...pointOf(pool, tile) }));
}

export const rules: Omit<
  Rules<Burbujas>,
  'modes' | 'moves' | 'options' | 'controls' | 'notation' | 'settle' | 'table'
> = {
  create,
  clone: (pool) => ({ ...pool, tiles: [...pool.tiles], isNew: [...pool.isNew] }),
  hashed: (pool) => [
    [pool.tiles.join(''), pool.isNew, pool.bubbles],
    [pool.ripeAt, pool.settledAt, pool.waveAt],
  ],
  act,
  legalMoves,
  tick(pool, moment) {
    if (moment.tick >= pool.waveAt && moment.tick >= pool.settledAt) bringWave(pool, moment);
  },
  beginLevel: (pool, _, tick) => beginLevel(pool, tick),
  board,
  stats,
  detail,
};
