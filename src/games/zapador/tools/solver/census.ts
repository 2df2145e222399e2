import { NO_TILE, type Tile } from '../../../../engine/board/grid.ts';
import type { Budget } from './budget.ts';
import { type Clue, type Position, UNKNOWN } from './position.ts';
import { type Region, regionsOf } from './regions.ts';
import { boxChances, type Tally, tallyOf } from './tally.ts';

/** So many mines among so many unknown tiles. */
interface Remaining {
  readonly unknown: number;
  readonly minesLeft: number;
}

/** Every layout that fits the clues and the mine count, counted. */
export interface Census extends Remaining {
  readonly tallies: readonly Tally[];
  readonly odds: number;
  /** The logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** How many unknown tiles no clue touches, and the chance of a mine on each. */
  readonly outside: number;
  readonly outsideChance: number;
  /** The weights, by mines above the least, of the tallies before each one taken together. */
  readonly before: readonly (readonly number[])[];
  /** The weight of the outside for each such count of all the tallies. */
  readonly outsideWays: readonly number[];
}

/** Nothing if no layout fits. */
export function censusOf(
  remaining: Remaining,
  clues: readonly Clue[],
  budget: Budget,
): Census | undefined {
  const { unknown, minesLeft } = remaining;
  const odds = (minesLeft + 1) / (unknown - minesLeft + 1);
  return count({ unknown, minesLeft }, odds, [], regionsOf(clues), budget);
}

/**
 * Prepares to count again with so many mines in each of these sets of tiles. Only the regions that
 * they touch are counted anew.
 */
export function suppose(
  census: Census,
  sets: readonly (readonly Tile[])[],
  budget: Budget,
): (...mines: number[]) => Census | undefined {
  const added: Clue[] = sets.map((tiles) => ({ source: NO_TILE, tiles, needs: 0 }));
  const clues = [...added];
  const kept: Tally[] = [];
  for (const tally of census.tallies) {
    if (sets.some((tiles) => touches(tally.region, tiles))) clues.push(...tally.region.clues);
    else kept.push(tally);
  }
  const regions = regionsOf(clues);
  return (...mines) => {
    added.forEach((clue, i) => (clue.needs = mines[i]!));
    return count(census, census.odds, kept, regions, budget);
  };
}

/** The share of all the layouts that a supposition keeps. */
export function shareOf(part: Census | undefined, whole: Census): number {
  return part ? Math.exp(part.logLayouts - whole.logLayouts) : 0;
}

/** Calls `visit` with each set of tiles that clues touch, and the chance of a mine on one. */
export function eachChance(
  { tallies, before, outsideWays }: Census,
  visit: (tiles: readonly Tile[], chance: number) => void,
): void {
  let after = outsideWays;
  for (let i = tallies.length - 1; i >= 0; i--) {
    const tally = tallies[i]!;
    const chances = boxChances(tally, correlate(before[i]!, after));
    tally.region.boxes.forEach((box, b) => visit(box.tiles, chances[b]!));
    after = correlate(tally.ways, after);
  }
}

/** The chance of a mine on each unknown tile. The other entries are 0. */
export function chancesOf(position: Position, census: Census): Float64Array {
  const chances = new Float64Array(position.cells.length);
  for (const tile of position.tilesThatAre(UNKNOWN)) chances[tile] = census.outsideChance;
  eachChance(census, (tiles, chance) => {
    for (const tile of tiles) chances[tile] = chance;
  });
  return chances;
}

function touches(region: Region, tiles: readonly Tile[]): boolean {
  for (const box of region.boxes) {
    for (const tile of box.tiles) if (tiles.includes(tile)) return true;
  }
  return false;
}

function count(
  { unknown, minesLeft }: Remaining,
  odds: number,
  kept: readonly Tally[],
  regions: readonly Region[],
  budget: Budget,
): Census | undefined {
  const tallies = [...kept];
  for (const region of regions) {
    const tally = tallyOf(region, odds, budget);
    if (!tally) return undefined;
    tallies.push(tally);
  }

  const before: (readonly number[])[] = [];
  let together = [1];
  let outside = unknown;
  let spare = minesLeft;
  let logLayouts = -minesLeft * Math.log(odds);
  for (const tally of tallies) {
    budget.spend(together.length * tally.ways.length);
    before.push(together);
    together = convolve(together, tally.ways);
    outside -= tally.region.size;
    spare -= tally.least;
    logLayouts += tally.logScale;
  }

  const logs = together.map((ways, i) =>
    ways > 0 ? logWays(outside, spare - i, odds) : -Infinity,
  );
  const largest = Math.max(...logs);
  if (largest === -Infinity) return undefined;
  const outsideWays = logs.map((log) => Math.exp(log - largest));
  let total = 0;
  let mined = 0;
  let safe = 0;
  outsideWays.forEach((ways, i) => {
    const weight = ways * together[i]!;
    total += weight;
    mined += weight * (spare - i);
    safe += weight * (outside - spare + i);
  });
  logLayouts += largest + Math.log(total);
  const outsideChance = outside > 0 ? mined / (mined + safe) : 1;
  return {
    unknown,
    minesLeft,
    tallies,
    odds,
    logLayouts,
    outside,
    outsideChance,
    before,
    outsideWays,
  };
}

const logFactorials = [0];

function logWays(tiles: number, mines: number, odds: number): number {
  if (mines < 0 || mines > tiles) return -Infinity;
  for (let n = logFactorials.length; n <= tiles; n++) {
    logFactorials.push(logFactorials[n - 1]! + Math.log(n));
  }
  const choices = logFactorials[tiles]! - logFactorials[mines]! - logFactorials[tiles - mines]!;
  return choices + mines * Math.log(odds);
}

/** The weights of a sum, from those of its two parts. */
function convolve(a: readonly number[], b: readonly number[]): number[] {
  const sums = Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) sums[i + j]! += a[i]! * b[j]!;
  }
  return sums;
}

/** What each value of one part is worth, from the other part's weights and what each sum is worth. */
function correlate(part: readonly number[], sums: readonly number[]): number[] {
  const worth = Array<number>(sums.length - part.length + 1).fill(0);
  for (let i = 0; i < part.length; i++) {
    for (let j = 0; j < worth.length; j++) worth[j]! += part[i]! * sums[i + j]!;
  }
  return worth;
}
