import type { Drawing } from '../../../../engine/board/drawing.ts';
import {
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  pointOf,
  sides,
  type Tile,
  tilesWhere,
  UNREACHED,
} from '../../../../engine/board/grid.ts';
import type { Warning } from '../../../../engine/contract/game.ts';
import { FLOOR, OBSTACLE, PILL_SYMBOLS, WALL } from '../../rules/board.ts';
import { BEETLES, HAZARDS, HEAD, KEY, MOUTHS, PATH, SHUT_GATE, twinOf } from '../rules/board.ts';
import type { WormAdventure } from '../rules/types.ts';
import { exitsOf, stepsFrom } from './reach.ts';

type Code = WormAdventure['warning'];

export const template = (laws: WormAdventure['laws']): string => laws.levels[0]!.board;

export function check(drawing: Drawing): Warning<Code>[] {
  const { symbols } = drawing;
  const canDig = symbols.includes(PILL_SYMBOLS.white);
  const ground = canDig ? symbols.replaceAll(OBSTACLE, FLOOR) : symbols;
  const head = ground.indexOf(HEAD);
  const reached = stepsFrom(exitsOf({ ...drawing, ground }), ground, head);
  const isOpen = (tile: Tile): boolean =>
    ground[tile] === SHUT_GATE || !HAZARDS[ground[tile] ?? WALL];
  const isPath = (tile: Tile): boolean => ground[tile] === PATH || ground[tile]! in BEETLES;

  function faultOfMouth(tile: Tile): Code | undefined {
    const twin = twinOf(ground, tile);
    if (twin === tile) return 'lone-mouth';
    const isBlocked = DIRECTIONS.some(
      (dir) =>
        isOpen(neighbour(drawing, twin, OPPOSITE[dir])) && !isOpen(neighbour(drawing, tile, dir)),
    );
    return isBlocked ? 'blocked-mouth' : undefined;
  }

  function faultOf(tile: Tile): Code | undefined {
    const symbol = ground[tile]!;
    const next = sides(drawing, tile);
    if (symbol === SHUT_GATE && !ground.includes(KEY)) return 'no-key';
    if (reached[tile] === UNREACHED) return 'unreachable-floor';
    if (MOUTHS.includes(symbol)) return faultOfMouth(tile);
    if (next.length < 4) return 'open-border';
    if (symbol in BEETLES && !next.some(isPath)) return 'idle-beetle';
    if (tile === head && !isOpen(neighbour(drawing, head, 'up'))) return 'blocked-start';
    return next.filter(isOpen).length < 2 ? 'dead-end' : undefined;
  }

  return tilesWhere(drawing, isOpen).flatMap((tile) => {
    const code = faultOf(tile);
    return code ? [{ code, at: pointOf(drawing, tile) }] : [];
  });
}
