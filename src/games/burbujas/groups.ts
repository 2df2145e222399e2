import { NO_TILE, pointOf, tileAt, type Tile } from '../../engine/board/grid.ts';
import { EMPTY } from './board.ts';
import type { Bubbles, BurbujasDetail, Colour, Group } from './types.ts';

const LARGEST_WITHOUT_BONUS = 3;

/** U3: the tile holds a bubble with a neighbour of its colour. */
export function isInGroup({ width, tiles }: Bubbles, tile: Tile): boolean {
  if (tile === NO_TILE || tiles[tile] === EMPTY) return false;
  const colour = tiles[tile];
  const x = tile % width;
  return (
    (x > 0 && tiles[tile - 1] === colour) ||
    (x < width - 1 && tiles[tile + 1] === colour) ||
    (tile >= width && tiles[tile - width] === colour) ||
    (tile + width < tiles.length && tiles[tile + width] === colour)
  );
}

export function hasGroup(bubbles: Bubbles): boolean {
  for (let tile = 0; tile < bubbles.tiles.length; tile++) {
    if (isInGroup(bubbles, tile)) return true;
  }
  return false;
}

/** Empties the tiles of the group around a bubble, and gives them, nearest first. */
export function takeGroup(tiles: string[], width: number, start: Tile): Tile[] {
  const colour = tiles[start];
  const group: Tile[] = [];
  const take = (tile: Tile): void => {
    if (tiles[tile] !== colour) return;
    tiles[tile] = EMPTY;
    group.push(tile);
  };
  take(start);
  for (const tile of group) {
    const x = tile % width;
    if (tile >= width) take(tile - width);
    if (tile + width < tiles.length) take(tile + width);
    if (x > 0) take(tile - 1);
    if (x < width - 1) take(tile + 1);
  }
  return group;
}

/** U9. */
export function pointsFor(size: number, worth: number): number {
  const extra = Math.max(0, size - LARGEST_WITHOUT_BONUS);
  return worth * (size + (extra * (extra + 1)) / 2);
}

/**
 * The group under a tile and its points; nothing for a lone bubble or an empty tile. Whether it can
 * be chosen right now is up to `fresh` and `settling`.
 */
export function groupAt(detail: BurbujasDetail, x: number, y: number): Group | undefined {
  const tile = tileAt(detail, x, y);
  if (!isInGroup(detail, tile)) return undefined;
  const group = takeGroup(detail.tiles.split(''), detail.width, tile);
  return {
    colour: detail.tiles[tile] as Colour,
    tiles: group.map((each) => pointOf(detail, each)),
    points: pointsFor(group.length, detail.worth),
  };
}
