import { pointOf, type Tile, tilesWhere } from '../../../engine/board/grid.ts';
import { type Dice, randomBelow, shuffle } from '../../../engine/board/random.ts';
import type { Sweep } from './sweep.ts';
import type { FirstOpen, Laws, Plan } from './types.ts';

/** Sweeps allowed before the dealer gives up repairing: this many tiles' worth, or the least. */
const TILES_SWEPT = 60_000;
const LEAST_SWEEPS = 60;
/** On a small board repairs can go round in a circle, which only a new start breaks. */
const SWEEPS_PER_START = 150;
/** Stuck numbers compared for each repair. More of them means fewer mines moved. */
const CANDIDATES = 4;

/** Z7: every layout that spares the first tile, or its area, is as likely as any other. */
export function dealRandom(
  dice: Dice,
  laws: Laws,
  plan: Plan,
  first: Tile,
  firstOpen: FirstOpen,
): Tile[] {
  return shuffle(dice, roomFor(laws, plan, first, firstOpen), plan.mines).slice(0, plan.mines);
}

/**
 * Z7: a random deal, repaired wherever logic sticks. A repair changes numbers that earlier steps
 * may have leant on, so a board is given out only after a whole sweep that needed none.
 */
export function dealFair(dice: Dice, laws: Laws, plan: Plan, first: Tile): Tile[] {
  const room = roomFor(laws, plan, first, 'area');
  const mines = new Uint8Array(plan.width * plan.height);
  const sweeps = Math.max(LEAST_SWEEPS, Math.floor(TILES_SWEPT / mines.length));
  for (let i = 0; i < sweeps; i++) {
    if (i % SWEEPS_PER_START === 0) adjustCount(dice, mines.fill(0), room, plan.mines);
    const sweep = laws.sweepFrom(plan, mines, first);
    if (sweep.run()) return room.filter((tile) => mines[tile]);
    let surplus = 0;
    do surplus += repair(dice, sweep, mines, surplus < 0);
    while (!sweep.run());
    adjustCount(dice, mines, room, -surplus);
  }
  return packAtEnds(plan, first, room);
}

function roomFor(laws: Laws, plan: Plan, first: Tile, firstOpen: FirstOpen): Tile[] {
  const spared = laws.sparedBy(plan, first, firstOpen);
  return tilesWhere(plan, (tile) => !spared.includes(tile));
}

/** Adds so many mines at random, or takes them away. */
function adjustCount(dice: Dice, mines: Uint8Array, room: readonly Tile[], change: number): void {
  if (change === 0) return;
  const wanted = change > 0 ? 1 : 0;
  const count = Math.abs(change);
  const choices = room.filter((tile) => mines[tile] !== wanted);
  for (const tile of shuffle(dice, choices, count).slice(0, count)) mines[tile] = wanted;
}

/**
 * Gets a stuck sweep going by clearing the covered tiles around one number, or filling them with
 * mines, and returns the change in the mine count. Doing each in turn keeps the mines evenly
 * spread, where pushing them ahead of the sweep would heap them up in the last corner.
 */
function repair(dice: Dice, sweep: Sweep, mines: Uint8Array, fill: boolean): number {
  let fewest: Tile[] | undefined;
  for (let i = 0; i < CANDIDATES && fewest?.length !== 1; i++) {
    const toChange = pickStuck(dice, sweep)?.filter((tile) => mines[tile] === (fill ? 0 : 1));
    if (toChange && (!fewest || toChange.length < fewest.length)) fewest = toChange;
  }
  if (!fewest) {
    // No number touches what is left: it lies behind a wall of mines.
    sweep.breach(pickWall(dice, sweep, mines.length));
    return -1;
  }
  for (const tile of fewest) sweep.toggle(tile);
  return fill ? fewest.length : -fewest.length;
}

/** The covered tiles around a number that still has some. */
function pickStuck(dice: Dice, sweep: Sweep): Tile[] | undefined {
  const { edge } = sweep;
  while (edge.length > 0) {
    const index = randomBelow(dice, edge.length);
    const covered = sweep.coveredAround(edge[index]!);
    if (covered.length > 0) return covered;
    edge[index] = edge.at(-1)!;
    edge.pop();
  }
  return undefined;
}

function pickWall(dice: Dice, sweep: Sweep, tiles: number): Tile {
  let tile = randomBelow(dice, tiles);
  while (!sweep.isWall(tile)) tile = (tile + 1) % tiles;
  return tile;
}

/**
 * A long, narrow strip may have next to no fair layouts for repair to find. Whole lines of
 * mines at its ends, farthest from the first tile, are one: the rest opens up to them.
 */
function packAtEnds(plan: Plan, first: Tile, room: readonly Tile[]): Tile[] {
  const along = plan.width >= plan.height ? 'x' : 'y';
  const lineOf = (tile: Tile): number => pointOf(plan, tile)[along];
  const distanceOf = (tile: Tile): number => Math.abs(lineOf(tile) - lineOf(first));
  const order = (a: Tile, b: Tile): number =>
    distanceOf(b) - distanceOf(a) || lineOf(a) - lineOf(b) || a - b;
  return room.toSorted(order).slice(0, plan.mines);
}
