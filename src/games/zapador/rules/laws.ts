import { around, type Size, type Tile } from '../../../engine/board/grid.ts';
import { DOUBTFUL, isCovered, MARKED, MINE, UNEXPLORED } from './board.ts';
import { Sweep } from './sweep.ts';
import type { FirstOpen, Lawn, Mode, Plan, Spread } from './types.ts';

const LEVELS: Readonly<Record<Mode, readonly Plan[]>> = {
  original: [
    { width: 10, height: 10, mines: 10 },
    { width: 15, height: 15, mines: 35 },
    { width: 20, height: 20, mines: 80 },
    { width: 25, height: 25, mines: 190 },
  ],
  classic: [
    { width: 9, height: 9, mines: 10 },
    { width: 16, height: 16, mines: 40 },
    { width: 30, height: 16, mines: 99 },
  ],
};

const SPREADS: Readonly<Record<Mode, Spread>> = { original: 4, classic: 8 };

/** Version 1 of Zapador's laws, each under the number of its rule. */
export const LAWS = {
  /** Z1 and Z10 */
  levels: LEVELS,
  dailyLevel: 2,
  /** Z2 */
  leastSize: 5,
  mostSize: 32,
  leastPercent: 10,
  mostPercent: 35,
  /** Z4 and Z10 */
  spreads: SPREADS,
  /** Z9 */
  pointsScale: 100_000_000,
  baseTicks: 1000,

  /** Z2: the nearest whole number of mines, a half rounding up, that keeps the share in range. */
  minesFor(size: number, percent: number): number {
    const tiles = size * size;
    const nearest = Math.floor((tiles * percent + 50) / 100);
    const least = Math.ceil((tiles * this.leastPercent) / 100);
    const most = Math.floor((tiles * this.mostPercent) / 100);
    return Math.min(most, Math.max(least, nearest));
  },

  /** Z3: what each tile hides, a mine or the count of those on the 8 tiles around it. */
  groundOf(size: Size, mines: readonly Tile[]): string {
    const symbols = Array<number | string>(size.width * size.height).fill(0);
    for (const mine of mines) {
      for (const tile of around(size, mine)) symbols[tile] = Number(symbols[tile]) + 1;
    }
    for (const mine of mines) symbols[mine] = MINE;
    return symbols.join('');
  },

  /** Z3: what a safe tile shows as it is opened. */
  numberOn(lawn: Lawn, tile: Tile): string {
    return lawn.ground![tile]!;
  },

  /** Z4 and Z10: in how many directions an opening spreads. */
  spreadOf(lawn: Lawn): Spread {
    return lawn.spread;
  },

  /** Z4: an opening takes doubtful tiles with it, and leaves marked ones. */
  isReachedByOpening(symbol: string | undefined): boolean {
    return symbol === UNEXPLORED || symbol === DOUBTFUL;
  },

  /** Z5: `open` is refused on a marked tile, and takes a doubtful one. */
  canOpen(symbol: string | undefined): boolean {
    return symbol === UNEXPLORED || symbol === DOUBTFUL;
  },

  /** Z6: marks are not needed. */
  isWon(lawn: Lawn): boolean {
    return lawn.safeLeft === 0;
  },

  /** Z7: the tiles that the deal keeps free of mines. */
  sparedBy(size: Size, first: Tile, firstOpen: FirstOpen): Tile[] {
    return firstOpen === 'area' ? [first, ...around(size, first)] : [first];
  },

  /** Z7: the logic that can finish a fair board. `mines` has a 1 for each mine. */
  sweepFrom(size: Size, mines: Uint8Array, first: Tile): Sweep {
    return new Sweep(size, mines, first);
  },

  /** Z8: the tiles that a chord here would open, whether or not the marks are right. */
  chordTargets(lawn: Lawn, tile: Tile): Tile[] {
    if (isCovered(lawn.tiles[tile])) return [];
    const neighbours = around(lawn, tile);
    const marks = neighbours.filter((next) => lawn.tiles[next] === MARKED).length;
    if (marks !== Number(lawn.tiles[tile])) return [];
    return neighbours.filter((next) => this.canOpen(lawn.tiles[next]));
  },

  /** Z9: the points of a win, after these ticks from the first `open`. */
  pointsFor({ width, height, mines }: Plan, ticks: number): number {
    return Math.floor((this.pointsScale * mines) / (width * height * (this.baseTicks + ticks)));
  },

  /** Z10: the mines that fit beside what the first click is sure to open, and in a fair deal. */
  mostMines({ width, height }: Size, firstOpen: FirstOpen): { room: number; fair: number } {
    const tiles = width * height;
    const spared = firstOpen === 'tile' ? 1 : Math.min(3, width) * Math.min(3, height);
    return { room: tiles - spared, fair: Math.floor((tiles * this.mostPercent) / 100) };
  },
};

export type Laws = Readonly<typeof LAWS>;
