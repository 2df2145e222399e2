import type { Tile } from '../../../../engine/board/grid.ts';
import type { Budget } from './budget.ts';
import type { Clue, Position } from './position.ts';

/**
 * Lists every way to lay so many mines on these tiles, which include all those of the clues. Each
 * layout has a 1 or a 0 for each tile. It is quickest when tiles of one clue come together.
 */
export function listLayouts(
  tiles: readonly Tile[],
  clues: readonly Clue[],
  mines: number,
  budget: Budget,
): number[][] {
  const sums = [...clues, { tiles, needs: mines }].map((clue) => ({
    tiles: clue.tiles,
    needs: clue.needs,
    room: clue.tiles.length,
  }));
  const sumsOf = tiles.map((tile) => sums.filter((sum) => sum.tiles.includes(tile)));
  const layouts: number[][] = [];
  const layout: number[] = [];

  const fill = (index: number): void => {
    const own = sumsOf[index];
    if (!own) {
      layouts.push([...layout]);
      return;
    }
    budget.spend(10);
    for (const sum of own) sum.room--;
    for (let mine = 0; mine <= 1; mine++) {
      if (own.some(({ needs, room }) => needs < mine || needs - mine > room)) continue;
      layout[index] = mine;
      for (const sum of own) sum.needs -= mine;
      fill(index + 1);
      for (const sum of own) sum.needs += mine;
    }
    for (const sum of own) sum.room++;
  };
  fill(0);
  return layouts;
}

/** Where in `tiles` the unknown neighbours of a tile are, if they are there. */
export function indexesAround(position: Position, tile: Tile, tiles: readonly Tile[]): number[] {
  const indexes = position.unknownAround(tile).map((next) => tiles.indexOf(next));
  return indexes.filter((index) => index >= 0);
}

/** For each layout, how many of its mines lie on these of its tiles, given by their indexes. */
export function minesAmong(layouts: readonly number[][], indexes: readonly number[]): number[] {
  return layouts.map((layout) => {
    let mines = 0;
    for (const index of indexes) mines += layout[index]!;
    return mines;
  });
}
