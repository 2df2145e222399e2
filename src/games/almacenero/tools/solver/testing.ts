import { DIRECTIONS, neighbour, OPPOSITE, sides } from '../../../../engine/board/grid.ts';
import { createDice, pick, randomBelow, shuffle } from '../../../../engine/board/random.ts';
import { isWall } from '../../rules/board.ts';
import { solo } from '../../rules/ruleset.ts';
import type { Almacenero, Warehouse } from '../../rules/types.ts';
import { parseLurd } from '../files/lurd.ts';
import { Budget } from './budget.ts';
import { SearchContext } from './context.ts';
import { forwards } from './positions/direction.ts';
import { mazeOf } from './positions/maze.ts';

export const STILL = { now: () => 0, report: () => {} };
export const ROOMY = { milliseconds: 1, bytes: 1e9 };

const { laws } = solo;
const QUIET = { tick: 0, laws, emit: () => {} };

export function warehouseOf(board: string, mode: Almacenero['mode'] = 'classic') {
  return { ...solo.create({ seed: 0, level: 1, rules: 1, mode, board }, laws), laws };
}

/** A search context that stands at the start of a board, in mode `classic` unless told. */
export function contextOn(board: string, mode?: Almacenero['mode']) {
  const maze = mazeOf(warehouseOf(board, mode))!;
  const context = new SearchContext(forwards(maze, new Budget(ROOMY, STILL)));
  context.position.setUp(maze.boxes, maze.porter);
  context.explore();
  return context;
}

/** Plays moves by the game's rules, on a copy. Every one must be taken. */
export function played(start: Warehouse, lurd: string) {
  const warehouse = solo.clone(start);
  for (const dir of parseLurd(lurd)) {
    const isTaken =
      warehouse.status === 'playing' && solo.act(warehouse, { type: 'move', dir }, QUIET);
    if (!isTaken) throw new Error(`A move of ${lurd} is refused`);
  }
  return warehouse;
}

/**
 * The fewest pushes that win, by trying every push through the game's rules, with no pruning; or
 * `Infinity`. Nothing, if that would take more than so many positions.
 */
export function plainSearch(start: Warehouse, most: number) {
  const seen = new Set<string>();
  const queue = [start];
  for (const state of queue) {
    if (state.waiting === 0) return state.pushes;
    const region = regionOf(state);
    const key = `${Math.min(...region)} ${state.boxes.toSorted((a, b) => a - b).join()} ${state.wear}`;
    if (seen.has(key)) continue;
    if (seen.add(key).size > most) return undefined;
    queue.push(...afterEachPush(state, region).filter(({ status }) => status !== 'lost'));
  }
  return Infinity;
}

function regionOf(state: Warehouse) {
  const region = new Set([state.porter]);
  for (const tile of region) {
    for (const next of sides(state, tile)) {
      if (!isWall(state, next) && !state.boxes.includes(next)) region.add(next);
    }
  }
  return region;
}

function afterEachPush(state: Warehouse, region: Set<number>) {
  return state.boxes.flatMap((box) =>
    DIRECTIONS.flatMap((dir) => {
      const porter = neighbour(state, box, OPPOSITE[dir]);
      if (!region.has(porter)) return [];
      const after = solo.clone(state);
      after.porter = porter;
      return solo.act(after, { type: 'move', dir }, QUIET) ? [after] : [];
    }),
  );
}

/** A small warehouse in mid-game: in mode `original`, much of its floor is worn or broken. */
export function randomWarehouse(seed: number, mode: Almacenero['mode'], mostBoxes = 3) {
  const dice = createDice(seed);
  const width = 5 + randomBelow(dice, 2);
  const height = 4 + randomBelow(dice, 2);
  const symbols = Array.from({ length: width * height }, () => '-');
  const tiles = shuffle(dice, [...symbols.keys()]);
  const isInner = (tile: number) =>
    tile > width && tile < width * (height - 1) && (tile + 1) % width > 1;
  // Boxes start off the edges, or nearly every board would be lost at a glance.
  const boxes = tiles.filter(isInner).slice(0, 1 + randomBelow(dice, mostBoxes));
  const [porter, ...others] = tiles.filter((tile) => !boxes.includes(tile));
  const walls = others.splice(0, 2 + randomBelow(dice, 5));
  const goals = shuffle(dice, [...others, ...boxes, porter!]).slice(0, boxes.length);
  for (const tile of walls) symbols[tile] = '#';
  for (const tile of goals) symbols[tile] = '.';
  for (const tile of boxes) symbols[tile] = goals.includes(tile) ? '*' : '$';
  symbols[porter!] = goals.includes(porter!) ? '+' : '@';

  const board = symbols.join('').replaceAll(new RegExp(`.{${width}}`, 'g'), '$&\n');
  const warehouse = warehouseOf(board, mode);
  if (mode === 'classic') return warehouse;
  const wearOf = (symbol: string) => {
    if (symbol === '$') return pick(dice, '0123');
    return '-@'.includes(symbol) ? pick(dice, '001112222x') : '0';
  };
  return { ...warehouse, wear: symbols.map(wearOf).join('') };
}
