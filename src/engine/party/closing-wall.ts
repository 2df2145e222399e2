import { pointOf, type Size, type Tile } from '../board/grid.ts';

/** P4 */
export interface WallLaws {
  /** Ticks of a round before the first tiles close. */
  readonly wallAfterTicks: number;
  readonly ticksPerClosing: number;
  /** For how long a tile is marked before it closes. */
  readonly wallWarningTicks: number;
}

export const WALL_LAWS: WallLaws = {
  wallAfterTicks: 4000,
  ticksPerClosing: 40,
  wallWarningTicks: 100,
};

/** The tiles that close together, in their order. */
export type Closings = readonly (readonly Tile[])[];

/**
 * P4: the wall closes ring by ring, and each ring from its corners. A tile closes together with its
 * mirror images, so that no corner of an arena is better than another. A ring that is all wall
 * already takes no time.
 */
export function closingsOf(size: Size, isWall: (tile: Tile) => boolean): Closings {
  const longest = Math.max(size.width, size.height);
  const byTurn = new Map<number, Tile[]>();
  for (let tile = 0; tile < size.width * size.height; tile++) {
    const { x, y } = pointOf(size, tile);
    const inX = Math.min(x, size.width - 1 - x);
    const inY = Math.min(y, size.height - 1 - y);
    const turn = Math.min(inX, inY) * longest + Math.max(inX, inY);
    if (!isWall(tile)) byTurn.set(turn, [...(byTurn.get(turn) ?? []), tile]);
  }
  return [...byTurn].sort(([one], [other]) => one - other).map(([, tiles]) => tiles);
}

/** The tiles that close in this tick of the round; nearly always there are none. */
export function closingAt(
  closings: Closings,
  elapsed: number,
  laws: WallLaws,
): readonly Tile[] | undefined {
  const since = elapsed - laws.wallAfterTicks;
  if (since < 0 || since % laws.ticksPerClosing !== 0) return undefined;
  return closings[since / laws.ticksPerClosing];
}

/** The tiles that are marked now, each with the ticks that it has left. */
export function markedAt(
  closings: Closings,
  elapsed: number,
  laws: WallLaws,
): { tile: Tile; left: number }[] {
  if (elapsed + laws.wallWarningTicks < laws.wallAfterTicks) return [];
  return closings.flatMap((tiles, turn) => {
    const left = laws.wallAfterTicks + turn * laws.ticksPerClosing - elapsed;
    return left > 0 && left <= laws.wallWarningTicks ? tiles.map((tile) => ({ tile, left })) : [];
  });
}
