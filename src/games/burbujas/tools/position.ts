import type { Point } from '../../../engine/board/grid.ts';
import { COLOURS } from '../rules/board.ts';
import type { Bubbles, Colour } from '../rules/types.ts';

/**
 * A board as bots and hints search it: column after column, one bit a colour and 0 for empty, with
 * an empty margin all round so that no neighbour needs a bounds check.
 */
export interface Position {
  readonly cells: Uint8Array;
  /** Cells from one column to the next. */
  readonly stride: number;
  readonly bubbles: number;
}

export function positionOf({ width, height, tiles }: Bubbles): Position {
  const stride = height + 1;
  const cells = new Uint8Array((width + 2) * stride);
  let bubbles = 0;
  for (let tile = 0; tile < tiles.length; tile++) {
    const colour = COLOURS.indexOf(tiles[tile] as Colour);
    if (colour < 0) continue;
    cells[((tile % width) + 1) * stride + Math.floor(tile / width)] = 1 << colour;
    bubbles++;
  }
  return { cells, stride, bubbles };
}

export function pointOfCell({ stride }: Position, cell: number): Point {
  return { x: Math.floor(cell / stride) - 1, y: cell % stride };
}

/** The cells of each group that can burst. */
export function groupsOf({ cells, stride }: Position): number[][] {
  const left = cells.slice();
  const steps = [-1, 1, -stride, stride];
  const groups: number[][] = [];
  for (let start = stride; start < left.length - stride; start++) {
    const colour = left[start];
    // Cells are met in order, so a group's first one has its partner below it or to its right.
    if (colour === 0 || (left[start + 1] !== colour && left[start + stride] !== colour)) continue;
    const group = [start];
    left[start] = 0;
    for (const cell of group) {
      for (const step of steps) {
        if (left[cell + step] !== colour) continue;
        left[cell + step] = 0;
        group.push(cell + step);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The largest groups, if there are more than `most`. */
export function largestOf(groups: number[][], most: number): number[][] {
  if (groups.length <= most) return groups;
  return groups.toSorted((a, b) => b.length - a.length).slice(0, most);
}

export function afterPop(position: Position, group: readonly number[]): Position {
  const { stride } = position;
  const cells = position.cells.slice();
  let last = 0;
  for (const cell of group) {
    cells[cell] = 0;
    last = Math.max(last, cell);
  }
  for (let top = group[0]! - (group[0]! % stride); top <= last; top += stride) {
    let to = top;
    for (let from = top; from < top + stride; from++) {
      const colour = cells[from]!;
      cells[from] = 0;
      if (colour !== 0) cells[to++] = colour;
    }
  }
  return { cells, stride, bubbles: position.bubbles - group.length };
}

/** What makes a position hard to empty. */
export interface Survey {
  /** Bubbles with no neighbour of their colour. */
  lone: number;
  /** About how many groups and lone bubbles there are. */
  patches: number;
  /** Bubbles that are the only one of their colour in their column. */
  unpaired: number;
  /** Of those, the ones with none in the next columns either. Only a wave can save them. */
  stranded: number;
  /** The steps in height from column to column, added up. */
  roughness: number;
  colours: number;
  /** Equal for equal positions, and all but never otherwise. */
  key: number;
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** One pass over the cells, since searches spend most of their time here. */
export function survey({ cells, stride }: Position): Survey {
  const found = { lone: 0, patches: 0, unpaired: 0, stranded: 0, roughness: 0, colours: 0, key: 0 };
  let [low, high, all, lastColours, lastHeight, needy] = [0, 0, 0, 0, 0, 0];
  for (let top = stride; top < cells.length - stride; top += stride) {
    let [colours, repeated, height] = [0, 0, 0];
    for (let cell = top; cell < top + stride - 1; cell++) {
      const colour = cells[cell]!;
      if (colour === 0) continue;
      const joinsEarlier = (cells[cell - 1]! | cells[cell - stride]!) & colour;
      if (!joinsEarlier) found.patches++;
      if (!joinsEarlier && !((cells[cell + 1]! | cells[cell + stride]!) & colour)) found.lone++;
      repeated |= colours & colour;
      colours |= colour;
      height++;
      low = Math.imul(low ^ (low >>> 15) ^ (cell * 32 + colour), 0x2c1b_3c6d);
      high = Math.imul(high + cell * 32 + colour, 0x297a_2d39);
    }
    found.unpaired += countBits(colours & ~repeated);
    found.stranded += countBits(needy & ~colours);
    if (top > stride) found.roughness += Math.abs(height - lastHeight);
    needy = colours & ~repeated & ~lastColours;
    all |= colours;
    lastColours = colours;
    lastHeight = height;
  }
  found.stranded += countBits(needy);
  found.colours = countBits(all);
  found.key = (high >>> 11) * 0x1_0000_0000 + (low >>> 0);
  return found;
}
