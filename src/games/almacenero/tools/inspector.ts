import type { Drawing } from '../../../engine/board/drawing.ts';
import {
  distancesFrom,
  pointOf,
  sides,
  tilesWhere,
  UNREACHED,
  type Tile,
} from '../../../engine/board/grid.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { POTHOLE, isDestination, isWall, layOut, NO_BOX } from '../rules/board.ts';
import type { Almacenero } from '../rules/types.ts';
import { findHopeless } from './hopeless.ts';

type Code = Almacenero['warning'];

export const template = (): string => `
  #########
  #       #
  # $   . #
  #   @   #
  # $   . #
  #       #
  #########`;

export function check(drawing: Drawing, laws: Almacenero['laws']): Warning<Code>[] {
  // A drawing has no mode. What is unwise in classic is unwise in both, and only one has potholes.
  const layout = layOut(drawing, !drawing.symbols.includes(POTHOLE));
  if (layout.waiting === 0) return [{ code: 'already-solved' }];
  const isOpen = (tile: Tile): boolean => !isWall(layout, tile);
  const distances = distancesFrom(layout, [layout.porter], isOpen);
  const hopeless = new Set(findHopeless({ ...layout, laws }));
  const faultOf = (tile: Tile): Code | undefined => {
    const hasBox = layout.boxAt[tile] !== NO_BOX;
    if (distances[tile] === UNREACHED) {
      if (hasBox === isDestination(layout, tile)) return undefined;
      return hasBox ? 'unreachable-box' : 'unreachable-destination';
    }
    if (hopeless.has(layout.boxAt[tile]!)) return 'stuck-box';
    return sides(layout, tile).length < 4 ? 'open-border' : undefined;
  };
  return tilesWhere(layout, isOpen).flatMap((tile) => {
    const code = faultOf(tile);
    return code ? [{ code, at: pointOf(layout, tile) }] : [];
  });
}
