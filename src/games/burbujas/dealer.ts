import type { Point } from '../../engine/grid.ts';
import { chance, pick, randomBelow, type Dice } from '../../engine/random.ts';
import { EMPTY } from './board.ts';
import { POOL_SIZE, STARTING_ROWS, type Level } from './levels.ts';
import type { Colour } from './types.ts';

const { width: WIDTH, height: HEIGHT } = POOL_SIZE;

/** U1: the top rows, at random. */
export function dealTopRows(dice: Dice, { colours }: Level): string[] {
  const tiles = Array<string>(WIDTH * HEIGHT).fill(EMPTY);
  for (let tile = 0; tile < WIDTH * STARTING_ROWS; tile++) tiles[tile] = pick(dice, colours);
  return tiles;
}

/** Each column's bubbles, from the top. */
type Columns = readonly (readonly Colour[])[];

/** A run of a group's bubbles in one column, from row `y` down. */
interface Strip extends Point {
  readonly length: number;
}

const MOST_DEALS = 100;
const MOST_MISSES = 200;
const WIDEN_PERCENT = 55;
const LENGTHEN_PERCENT = 25;

/**
 * U10: plays a game backwards. From an empty board, groups are pushed in among the bubbles, each of
 * a colour that it does not touch, so that popping it gives back the board from before. Later groups
 * cut through earlier ones, which is what hides the solution.
 */
export function dealSolvable(dice: Dice, level: Level): { tiles: string[]; solution: Point[] } {
  let deal = fill(dice, level);
  // A deal can end with a gap that no group fits. Even such a board could be emptied.
  for (let deals = 1; deals < MOST_DEALS && !isFull(deal.columns); deals++) {
    deal = fill(dice, level);
  }
  const tiles = Array.from(
    { length: WIDTH * HEIGHT },
    (_, tile) => deal.columns[tile % WIDTH]![Math.floor(tile / WIDTH)] ?? EMPTY,
  );
  return { tiles, solution: deal.solution };
}

const roomIn = (columns: Columns, x: number): number => HEIGHT - (columns[x]?.length ?? HEIGHT);
const isFull = (columns: Columns): boolean => columns.every((column) => column.length === HEIGHT);

function fill(dice: Dice, { colours }: Level): { columns: Columns; solution: Point[] } {
  let columns: Columns = Array.from({ length: WIDTH }, () => []);
  const solution: Point[] = [];
  for (let misses = 0; misses < MOST_MISSES && !isFull(columns); misses++) {
    const strips = drawGroup(dice, columns);
    const colour = pick(dice, colours);
    const next = withGroup(columns, strips, colour);
    if (!isWholeGroup(next, strips, colour) || hasLoneGap(next)) continue;
    columns = next;
    solution.unshift({ x: strips[0]!.x, y: strips[0]!.y });
    misses = 0;
  }
  return { columns, solution };
}

/** Strips in neighbouring columns that share a row. Emptier columns are likelier to begin one. */
function drawGroup(dice: Dice, columns: Columns): Strip[] {
  const gaps = columns.flatMap((_, x) => Array<number>(roomIn(columns, x)).fill(x));
  const first = pick(dice, gaps);
  const y = randomBelow(dice, columns[first]!.length + 1);
  const step = chance(dice, 1, 2) ? 1 : -1;
  const strips: Strip[] = [];
  for (let x = first; roomIn(columns, x) > 0 && y <= columns[x]!.length; x += step) {
    let length = 1;
    while (length < roomIn(columns, x) && chance(dice, LENGTHEN_PERCENT, 100)) length++;
    strips.push({ x, y: Math.max(0, y - randomBelow(dice, length)), length });
    if (!chance(dice, WIDEN_PERCENT, 100)) break;
  }
  return strips;
}

function withGroup(columns: Columns, strips: readonly Strip[], colour: Colour): Columns {
  const next = [...columns];
  for (const { x, y, length } of strips) {
    next[x] = columns[x]!.toSpliced(y, 0, ...Array<Colour>(length).fill(colour));
  }
  return next;
}

/** The strips are at least two bubbles, and touch no other bubble of their colour. */
function isWholeGroup(columns: Columns, strips: readonly Strip[], colour: Colour): boolean {
  const isOwn = (x: number, y: number): boolean =>
    strips.some((strip) => strip.x === x && y >= strip.y && y < strip.y + strip.length);
  const joins = (x: number, y: number): boolean => columns[x]?.[y] === colour && !isOwn(x, y);
  let size = 0;
  for (const { x, y: top, length } of strips) {
    for (let y = top; y < top + length; y++, size++) {
      if (joins(x - 1, y) || joins(x + 1, y) || joins(x, y - 1) || joins(x, y + 1)) return false;
    }
  }
  return size >= 2;
}

/** Room for a single bubble between full columns, which no group could ever take. */
function hasLoneGap(columns: Columns): boolean {
  return columns.some(
    (_, x) => roomIn(columns, x) === 1 && roomIn(columns, x - 1) + roomIn(columns, x + 1) === 0,
  );
}
