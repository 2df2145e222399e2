import type { Drawing } from '../../../engine/board/drawing.ts';
import {
  distancesFrom,
  neighbour,
  pointOf,
  sides,
  tilesWhere,
  UNREACHED,
  type Tile,
} from '../../../engine/board/grid.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { OBSTACLE, startingBody, WALL } from '../rules/board.ts';
import type { Lumbricina } from '../rules/types.ts';

type Code = Lumbricina['warning'];

export const template = (laws: Lumbricina['laws']): string => laws.levels[1]!;

export function isOpen(drawing: Drawing, tile: Tile): boolean {
  return ![WALL, OBSTACLE].includes(drawing.symbols[tile] ?? WALL);
}

/** The faults of the open tiles, for a worm that starts at `head`. */
export function checkFloor(
  drawing: Drawing,
  head: Tile,
  isBlocked: boolean = false,
): Warning<Code>[] {
  const isFloor = (tile: Tile): boolean => isOpen(drawing, tile);
  const distances = distancesFrom(drawing, [head], isFloor);
  const faultOf = (tile: Tile): Code | undefined => {
    const next = sides(drawing, tile);
    if (distances[tile] === UNREACHED) return 'unreachable-floor';
    if (next.length < 4) return 'open-border';
    if (tile === head && isBlocked) return 'blocked-start';
    return next.filter(isFloor).length < 2 ? 'dead-end' : undefined;
  };
  return tilesWhere(drawing, isFloor).flatMap((tile) => {
    const code = faultOf(tile);
    return code ? [{ code, at: pointOf(drawing, tile) }] : [];
  });
}

export function check(drawing: Drawing): Warning<Code>[] {
  const head = startingBody(drawing)[0]!;
  return checkFloor(drawing, head, !isOpen(drawing, neighbour(drawing, head, 'left')));
}
