import type { Drawing } from '../../../../engine/board/drawing.ts';
import { pointOf, tilesWhere } from '../../../../engine/board/grid.ts';
import type { Warning } from '../../../../engine/contract/game.ts';
import { EMPTY } from '../../rules/board.ts';
import { check as checkWall } from '../../tools/inspector.ts';
import { COLUMN_ROCKET, columnOf, isBlock, isMarked, ROW_ROCKET, rowOf } from '../rules/board.ts';
import type { BlockAdventure, Laws } from '../rules/types.ts';

type Code = BlockAdventure['warning'];

export const template = (): string => `
  ==.....==
  =.......=
  ..o...O..
  .........
  .|..B..-.
  .........
  .........
  .........
  ###...###`;

export function check(drawing: Drawing, laws: Laws): Warning<Code>[] {
  const tiling = { ...drawing, tiles: drawing.symbols };
  const canGo = (line: string[], rocket: string): boolean =>
    line.some((symbol) => symbol === EMPTY || symbol === rocket || isBlock(symbol));
  const walledIn = tilesWhere(tiling, (tile) => isMarked(tiling.tiles[tile]!))
    .map((tile) => pointOf(tiling, tile))
    .filter(({ y }) => !canGo(rowOf(tiling, y), ROW_ROCKET))
    .filter(({ x }) => !canGo(columnOf(tiling, x), COLUMN_ROCKET));
  return [
    ...checkWall(drawing, laws).flatMap(({ code, at }) =>
      code === 'not-square' ? [] : [{ code, ...(at && { at }) }],
    ),
    ...walledIn.map((at): Warning<Code> => ({ code: 'walled-in', at })),
  ];
}
