import { around, sides, type Size, type Tile } from '../../engine/board/grid.ts';
import { canOpen, EMPTY, MINE, UNEXPLORED } from './board.ts';
import type { Spread } from './types.ts';

interface Terrain extends Size {
  readonly spread: Spread;
}

/** Z3: what each tile hides, a mine or the count of those around it. */
export function groundOf(size: Size, mines: readonly Tile[]): string {
  const symbols = Array<number | string>(size.width * size.height).fill(0);
  for (const mine of mines) {
    for (const tile of around(size, mine)) symbols[tile] = Number(symbols[tile]) + 1;
  }
  for (const mine of mines) symbols[mine] = MINE;
  return symbols.join('');
}

/**
 * Z4: opens these safe tiles in `shown`, and all that the empty ones among them lead to. Gives each
 * tile opened with its steps from the nearest start, nearest first.
 */
export function flood(
  terrain: Terrain,
  ground: string,
  shown: string[],
  starts: readonly Tile[],
): [Tile, number][] {
  const reach = terrain.spread === 4 ? sides : around;
  const opened: [Tile, number][] = [];
  const open = (tile: Tile, steps: number): void => {
    shown[tile] = ground[tile]!;
    opened.push([tile, steps]);
  };
  for (const tile of starts) open(tile, 0);
  for (const [tile, steps] of opened) {
    if (ground[tile] !== EMPTY) continue;
    for (const next of reach(terrain, tile)) {
      if (canOpen(shown[next])) open(next, steps + 1);
    }
  }
  return opened;
}

/**
 * The fewest opens that clear the board: a tile of each opening, and each number outside them all.
 * Their count is the board's 3BV.
 */
export function fewestOpens(terrain: Terrain, ground: string): Tile[] {
  const shown = Array<string>(ground.length).fill(UNEXPLORED);
  const opens: Tile[] = [];
  for (let tile = 0; tile < ground.length; tile++) {
    if (ground[tile] !== EMPTY || shown[tile] !== UNEXPLORED) continue;
    opens.push(tile);
    flood(terrain, ground, shown, [tile]);
  }
  for (let tile = 0; tile < ground.length; tile++) {
    if (ground[tile] !== MINE && shown[tile] === UNEXPLORED) opens.push(tile);
  }
  return opens;
}
