import { tilesWith, type Drawing } from '../../board/drawing.ts';
import { isOnBorder, pointOf, UNREACHED, type Size, type Tile } from '../../board/grid.ts';
import { stepsFrom, type Maze } from '../../board/maze/maze.ts';
import type { Warning } from '../../contract/game.ts';

// What the inspectors of mazes share. The rules never import it.

export function warnAt<Code extends string>(
  size: Size,
  code: Code,
  tiles: readonly Tile[],
): Warning<Code>[] {
  return tiles.map((tile) => ({ code, at: pointOf(size, tile) }));
}

/** A warning about the board as a whole. */
export function warnIf<Code extends string>(code: Code, isSo: boolean): Warning<Code>[] {
  return isSo ? [{ code }] : [];
}

/** The tiles on the border that show any of these symbols. */
export function onBorder(drawing: Drawing, symbols: string): Tile[] {
  return tilesWith(drawing, symbols).filter((tile) => isOnBorder(drawing, tile));
}

/** Those of the tiles to which no way leads from the start. */
export function cutOff(maze: Maze, start: Tile, tiles: readonly Tile[]): Tile[] {
  const steps = stepsFrom(maze, [start]);
  return tiles.filter((tile) => steps[tile] === UNREACHED);
}
