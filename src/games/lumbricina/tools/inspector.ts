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

export function check(drawing: Drawing): Warning<Code>[] {
  const isOpen = (tile: Tile): boolean => ![WALL, OBSTACLE].includes(drawing.symbols[tile] ?? WALL);
  const head = startingBody(drawing)[0]!;
  const distances = distancesFrom(drawing, [head], isOpen);
  const faultOf = (tile: Tile): Code | undefined => {
    const next = sides(drawing, tile);
    if (distances[tile] === UNREACHED) return 'unreachable-floor';
    if (next.length < 4) return 'open-border';
    if (tile === head && !isOpen(neighbour(drawing, head, 'left'))) return 'blocked-start';
    return next.filter(isOpen).length < 2 ? 'dead-end' : undefined;
  };
  return tilesWhere(drawing, isOpen).flatMap((tile) => {
    const code = faultOf(tile);
    return code ? [{ code, at: pointOf(drawing, tile) }] : [];
  });
}
