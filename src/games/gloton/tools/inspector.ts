import { type Drawing, tilesWith } from '../../../engine/board/drawing.ts';
import { pointOf, type Tile, tileAt } from '../../../engine/board/grid.ts';
import { cutOff, onBorder, warnAt, warnIf } from '../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { BARE, EATER, FOOD, GHOST, layOut, SPECIAL, TUNNEL } from '../rules/board.ts';
import type { Gloton } from '../rules/types.ts';

export const template = (): string => `
  ###########
  #o...#...o#
  #.##.#.##.#
  #.........#
  #.###=###.#
  #.#LLLLL#.#
  #.#######.#
  T.........T
  #.#.###.#.#
  #.#..P..#.#
  #.###.###.#
  #o.......o#
  ###########`;

export function check(drawing: Drawing): Warning<Gloton['warning']>[] {
  const { maze, wholeMaze, start, spawns } = layOut(drawing);
  const food = tilesWith(drawing, FOOD + SPECIAL);
  const starts = [...new Set(spawns.map((spawn) => spawn.start))];
  const unpaired = tilesWith(drawing, TUNNEL).filter((tile) => !isPaired(drawing, tile));
  return [
    ...warnIf('no-food', food.length === 0),
    ...warnIf('no-ghosts', spawns.length === 0),
    ...warnAt(drawing, 'unreachable-food', cutOff(maze, start, food)),
    ...warnAt(drawing, 'stuck-ghost', cutOff(wholeMaze, start, starts)),
    ...warnAt(drawing, 'unpaired-tunnel', unpaired),
    ...warnAt(drawing, 'open-border', onBorder(drawing, FOOD + SPECIAL + BARE + EATER + GHOST)),
  ];
}

/** A tunnel may be several tiles long, but it must run to one side and come in at the other. */
function isPaired(drawing: Drawing, tile: Tile): boolean {
  const { x, y } = pointOf(drawing, tile);
  const row = drawing.symbols.slice(tileAt(drawing, 0, y), tileAt(drawing, 0, y) + drawing.width);
  const isAllTunnel = (part: string): boolean => part === TUNNEL.repeat(part.length);
  const runsToSide = isAllTunnel(row.slice(0, x)) || isAllTunnel(row.slice(x));
  return runsToSide && row.startsWith(TUNNEL) && row.endsWith(TUNNEL);
}
