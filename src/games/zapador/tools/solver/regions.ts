import type { Tile } from '../../../../engine/board/grid.ts';
import { MAX_BOARD_SIDE } from '../../../../engine/limits.ts';
import type { Clue } from './position.ts';

/** A clue's part in one box. */
interface Touch {
  readonly clue: Clue;
  /** Which digit of a tally's state holds what the clue still needs. */
  readonly slot: number;
  /** Whether this is the clue's first box. */
  readonly opens: boolean;
  /** The clue's tiles in later boxes. */
  readonly room: number;
}

/** Tiles that touch the same clues, so that only their number of mines matters. */
export interface Box {
  readonly tiles: Tile[];
  readonly touches: Touch[];
}

/** Clues linked by shared tiles, with boxes in an order that keeps few clues half done at once. */
export interface Region {
  readonly clues: Clue[];
  readonly boxes: Box[];
  size: number;
  slots: number;
}

interface Progress {
  readonly clue: Clue;
  readonly groups: Group[];
  room: number;
  slot: number;
}

interface Group {
  readonly owners: Progress[];
  readonly tiles: Tile[];
  placed: boolean;
}

const NO_SLOT = -1;

/** Scratch space, all empty between calls: a map made for each call would take half their time. */
const ownersOf = Array<Progress[] | undefined>(MAX_BOARD_SIDE * MAX_BOARD_SIDE).fill(undefined);

export function regionsOf(clues: readonly Clue[]): Region[] {
  const all = clues.map((clue) => ({ clue, groups: [], room: clue.tiles.length, slot: NO_SLOT }));
  groupTiles(all);
  // A clue with few groups tends to lie at the end of a chain, which is the cheap place to start.
  const regions: Region[] = [];
  for (const start of all.toSorted((a, b) => linksOf(a) - linksOf(b))) {
    if (start.room > 0) regions.push(regionFrom(start));
  }
  return regions;
}

function linksOf({ groups }: Progress): number {
  let links = 0;
  for (const group of groups) links += group.owners.length - 1;
  return links;
}

function groupTiles(all: readonly Progress[]): void {
  const tiles: Tile[] = [];
  for (const progress of all) {
    for (const tile of progress.clue.tiles) {
      const owners = ownersOf[tile];
      if (owners) {
        owners.push(progress);
      } else {
        ownersOf[tile] = [progress];
        tiles.push(tile);
      }
    }
  }
  for (const tile of tiles) {
    joinGroup(tile, ownersOf[tile]!);
    ownersOf[tile] = undefined;
  }
}

function joinGroup(tile: Tile, owners: Progress[]): void {
  for (const group of owners[0]!.groups) {
    if (group.owners.length !== owners.length) continue;
    if (!group.owners.every((owner, i) => owner === owners[i])) continue;
    group.tiles.push(tile);
    return;
  }
  const group = { owners, tiles: [tile], placed: false };
  for (const owner of owners) owner.groups.push(group);
}

/** Always finishes next the begun clue that has the fewest tiles to go. */
function regionFrom(start: Progress): Region {
  const region: Region = { clues: [], boxes: [], size: 0, slots: 0 };
  const slots: (Progress | undefined)[] = [];
  let next: Progress | undefined = start;
  while (next) {
    for (const group of next.groups) {
      if (!group.placed) place(region, group, slots);
    }
    next = undefined;
    for (const begun of slots) {
      if (begun && (!next || begun.room < next.room)) next = begun;
    }
  }
  region.slots = slots.length;
  return region;
}

function place(region: Region, group: Group, slots: (Progress | undefined)[]): void {
  const touches: Touch[] = [];
  for (const owner of group.owners) {
    const opens = owner.slot === NO_SLOT;
    if (opens) {
      const free = slots.indexOf(undefined);
      owner.slot = free < 0 ? slots.length : free;
      slots[owner.slot] = owner;
      region.clues.push(owner.clue);
    }
    owner.room -= group.tiles.length;
    touches.push({ clue: owner.clue, slot: owner.slot, opens, room: owner.room });
  }
  for (const owner of group.owners) {
    if (owner.room === 0) slots[owner.slot] = undefined;
  }
  group.placed = true;
  region.boxes.push({ tiles: group.tiles, touches });
  region.size += group.tiles.length;
}
