import type { Drawing } from '../../../../engine/board/drawing.ts';
import {
  distancesFrom,
  pointOf,
  sides,
  type Tile,
  tileAt,
  tilesWhere,
  UNREACHED,
} from '../../../../engine/board/grid.ts';
import { stepsFrom, withTiles } from '../../../../engine/board/maze/maze.ts';
import { onBorder, warnAt } from '../../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../../engine/contract/game.ts';
import { PATH, WALL } from '../../rules/board.ts';
import { layOut, notation, ROCK } from '../rules/board.ts';
import type { Arena, BombarderoParty, Laws } from '../rules/types.ts';

const OPEN_SYMBOLS = notation.symbols.replace(WALL, '').replace(ROCK, '');

export const template = (laws: Laws): string => laws.arenas[0]!;

export function check(drawing: Drawing, laws: Laws): Warning<BombarderoParty['warning']>[] {
  const arena = layOut(drawing);
  const { starts, ground } = arena;
  const dug = distancesFrom(arena, starts.slice(0, 1), (tile) => ground[tile] !== ROCK);
  const exposed = starts.filter((start) => !hasShelter(arena, start, laws));
  const cutOff = starts.filter((start) => dug[start] === UNREACHED);
  return [
    ...warnAt(arena, 'no-shelter', exposed),
    ...warnAt(arena, 'cut-off', cutOff),
    ...warnAt(arena, 'uneven', unevenTiles(arena).slice(0, 1)),
    ...warnAt(arena, 'open-border', onBorder(drawing, OPEN_SYMBOLS)),
  ];
}

/** P6: whether he can plant beside his start, and walk out of the blast whichever side it is. */
function hasShelter(arena: Arena, start: Tile, laws: Laws): boolean {
  const bombs = sides(arena, start).filter((tile) => arena.ground[tile] === PATH);
  const canEscape = (bomb: Tile): boolean => {
    const hit = laws.tilesHit(arena, arena.ground, bomb, laws.firstGear.reach);
    const escapes = stepsFrom(withTiles(arena.maze, [bomb], 'closed'), [start]);
    return escapes.some((steps, tile) => steps !== UNREACHED && !hit.includes(tile));
  };
  return bombs.length > 0 && bombs.every(canEscape);
}

/** P3: the tiles that differ from one of their mirror images. */
function unevenTiles(arena: Arena): Tile[] {
  const { width, height, ground, starts } = arena;
  const kindOf = (tile: Tile): string | undefined =>
    starts.includes(tile) ? 'start' : ground[tile];
  return tilesWhere(arena, (tile) => {
    const { x, y } = pointOf(arena, tile);
    const images = [tileAt(arena, width - 1 - x, y), tileAt(arena, x, height - 1 - y)];
    return images.some((image) => kindOf(image) !== kindOf(tile));
  });
}
