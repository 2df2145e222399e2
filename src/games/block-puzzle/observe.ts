import { drawRows } from '../../engine/board/grid.ts';
import { BLOCK, EMPTY, OBSTACLE } from './board.ts';
import type { BlockPuzzle, BlockPuzzleDetail, Wall } from './types.ts';

export function board(wall: Wall): string[] {
  return drawRows(wall, (tile) => {
    const symbol = wall.tiles[tile];
    return symbol === EMPTY || symbol === OBSTACLE ? symbol : BLOCK;
  });
}

export function stats(wall: Wall): BlockPuzzle['stats'] {
  return { piece: wall.tray.find((piece) => piece !== null)!.text, lines: wall.lines };
}

export function detail({ width, height, tiles, tray }: Wall): BlockPuzzleDetail {
  return { width, height, tiles, tray: [...tray] };
}
