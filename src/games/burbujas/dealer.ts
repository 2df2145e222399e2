import type { Point } from '../../engine/board/grid.ts';
import { chance, pick, randomBelow, type Dice } from '../../engine/board/random.ts';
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
type Columns = readonly Colour[][];

/** A run of a group's bubbles in one column, from row `y` down. */
interface Strip extends Point {
  readonly length: number;
}

const MOST_DEALS = 200;
const MOST_MISSES = 500;
const COLUMN_DRAWS = 8;

/** The chances in 100 that a group takes one more column, and a strip one more bubble. */
interface Growth {
  readonly wider: number;
  readonly longer: number;
}

/** By number of colours, so that neighbours match about as often as on a board dealt at random. */
const GROWTH: Readonly<Record<number, Growth>> = {
  3: { wider: 88, longer: 44 },
  4: { wider: 65, longer: 33 },
  5: { wider: 55, longer: 27 },
};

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
  const columns: Columns = Array.from({ length: WIDTH }, () => []);
  const solution: Point[] = [];
  for (let misses = 0; misses < MOST_MISSES && !isFull(columns); misses++) {
    const strips = drawGroup(dice, columns, GROWTH[colours.length]!);
    const isLone = strips.length === 1 && strips[0]!.length === 1;
    if (isLone || leavesLoneGap(columns, strips)) continue;
    const touched = coloursAround(columns, strips);
    const free = colours.filter((colour) => !touched.includes(colour));
    if (free.length === 0) continue;
    const colour = pick(dice, free);
    for (const { x, y, length } of strips) {
      columns[x]!.splice(y, 0, ...Array<Colour>(length).fill(colour));
    }
    solution.unshift({ x: strips[0]!.x, y: strips[0]!.y });
    misses = 0;
  }
  return { columns, solution };
}

/** The emptiest of a few: a column that falls behind is soon walled in by every colour. */
function drawColumn(dice: Dice, columns: Columns): number {
  const open = [...columns.keys()].filter((x) => roomIn(columns, x) > 0);
  let emptiest = pick(dice, open);
  for (let draws = 1; draws < COLUMN_DRAWS; draws++) {
    const x = pick(dice, open);
    if (roomIn(columns, x) > roomIn(columns, emptiest)) emptiest = x;
  }
  return emptiest;
}

/** Strips in neighbouring columns, which all cross one row. */
function drawGroup(dice: Dice, columns: Columns, { wider, longer }: Growth): Strip[] {
  const first = drawColumn(dice, columns);
  const y = randomBelow(dice, columns[first]!.length + 1);
  const step = chance(dice, 1, 2) ? 1 : -1;
  const strips: Strip[] = [];
  for (let x = first; roomIn(columns, x) > 0 && y <= columns[x]!.length; x += step) {
    let length = 1;
    while (length < roomIn(columns, x) && chance(dice, longer, 100)) length++;
    strips.push({ x, y: Math.max(0, y - randomBelow(dice, length)), length });
    if (!chance(dice, wider, 100)) break;
  }
  return strips;
}

/** What the strips would touch, once pushed in. */
function coloursAround(columns: Columns, strips: readonly Strip[]): (Colour | undefined)[] {
  const otherAt = (x: number, y: number): Colour | undefined => {
    const strip = strips.find((each) => each.x === x);
    if (!strip || y < strip.y) return columns[x]?.[y];
    return y < strip.y + strip.length ? undefined : columns[x]![y - strip.length];
  };
  const touched: (Colour | undefined)[] = [];
  for (const { x, y: top, length } of strips) {
    touched.push(otherAt(x, top - 1), otherAt(x, top + length));
    for (let y = top; y < top + length; y++) touched.push(otherAt(x - 1, y), otherAt(x + 1, y));
  }
  return touched;
}

/** Room for a single bubble between full columns, which no group could ever take. */
function leavesLoneGap(columns: Columns, strips: readonly Strip[]): boolean {
  const room = columns.map((_, x) => roomIn(columns, x));
  for (const { x, length } of strips) room[x]! -= length;
  return room.some((left, x) => left === 1 && !room[x - 1] && !room[x + 1]);
}
