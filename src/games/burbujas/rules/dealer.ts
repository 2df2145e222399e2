import type { Point, Size } from '../../../engine/board/grid.ts';
import { chance, type Dice, pick, randomBelow } from '../../../engine/board/random.ts';
import { EMPTY } from './board.ts';
import type { Colour, Laws } from './types.ts';

/** U1: the top rows, at random. */
export function dealTopRows(dice: Dice, laws: Laws, colours: readonly Colour[]): string[] {
  const { width, height } = laws.size;
  const tiles = Array<string>(width * height).fill(EMPTY);
  for (let tile = 0; tile < width * laws.startingRows; tile++) tiles[tile] = pick(dice, colours);
  return tiles;
}

/** Each column's bubbles, from the top. */
type Columns = readonly Colour[][];

/** A board as it is filled, and the pops that would empty it. */
interface Deal {
  readonly height: number;
  readonly columns: Columns;
  readonly solution: Point[];
}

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
export function dealSolvable(
  dice: Dice,
  size: Size,
  colours: readonly Colour[],
): { tiles: string[]; solution: Point[] } {
  let deal = fill(dice, size, colours);
  // A deal can end with a gap that no group fits. Even such a board could be emptied.
  for (let deals = 1; deals < MOST_DEALS && !isFull(deal); deals++) {
    deal = fill(dice, size, colours);
  }
  const tiles = Array.from(
    { length: size.width * size.height },
    (_, tile) => deal.columns[tile % size.width]![Math.floor(tile / size.width)] ?? EMPTY,
  );
  return { tiles, solution: deal.solution };
}

const roomIn = ({ columns, height }: Deal, x: number): number =>
  height - (columns[x]?.length ?? height);
const isFull = (deal: Deal): boolean => deal.columns.every((_, x) => roomIn(deal, x) === 0);

function fill(dice: Dice, { width, height }: Size, colours: readonly Colour[]): Deal {
  const columns: Columns = Array.from({ length: width }, () => []);
  const deal: Deal = { height, columns, solution: [] };
  for (let misses = 0; misses < MOST_MISSES && !isFull(deal); misses++) {
    const strips = drawGroup(dice, deal, GROWTH[colours.length]!);
    const isLone = strips.length === 1 && strips[0]!.length === 1;
    if (isLone || leavesLoneGap(deal, strips)) continue;
    const touched = coloursAround(columns, strips);
    const free = colours.filter((colour) => !touched.includes(colour));
    if (free.length === 0) continue;
    const colour = pick(dice, free);
    for (const { x, y, length } of strips) {
      columns[x]!.splice(y, 0, ...Array<Colour>(length).fill(colour));
    }
    deal.solution.unshift({ x: strips[0]!.x, y: strips[0]!.y });
    misses = 0;
  }
  return deal;
}

/** The emptiest of a few: a column that falls behind is soon walled in by every colour. */
function drawColumn(dice: Dice, deal: Deal): number {
  const open = [...deal.columns.keys()].filter((x) => roomIn(deal, x) > 0);
  let emptiest = pick(dice, open);
  for (let draws = 1; draws < COLUMN_DRAWS; draws++) {
    const x = pick(dice, open);
    if (roomIn(deal, x) > roomIn(deal, emptiest)) emptiest = x;
  }
  return emptiest;
}

/** Strips in neighbouring columns, which all cross one row. */
function drawGroup(dice: Dice, deal: Deal, { wider, longer }: Growth): Strip[] {
  const first = drawColumn(dice, deal);
  const y = randomBelow(dice, deal.columns[first]!.length + 1);
  const step = chance(dice, 1, 2) ? 1 : -1;
  const strips: Strip[] = [];
  for (let x = first; roomIn(deal, x) > 0 && y <= deal.columns[x]!.length; x += step) {
    let length = 1;
    while (length < roomIn(deal, x) && chance(dice, longer, 100)) length++;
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
function leavesLoneGap(deal: Deal, strips: readonly Strip[]): boolean {
  const room = deal.columns.map((_, x) => roomIn(deal, x));
  for (const { x, length } of strips) room[x]! -= length;
  return room.some((left, x) => left === 1 && !room[x - 1] && !room[x + 1]);
}
