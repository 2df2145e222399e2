import type { Drawing } from '../../../engine/board/drawing.ts';
import { sides, tilesWhere, UNREACHED, type Tile } from '../../../engine/board/grid.ts';
import { countExits, stepsFrom, withTiles } from '../../../engine/board/maze/maze.ts';
import { cutOff, onBorder, warnAt, warnIf } from '../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { BOMBER, layOut, MONSTER, PATH } from '../rules/board.ts';
import type { Bombardero, Layout } from '../rules/types.ts';

type Laws = Bombardero['laws'];

export const template = (laws: Laws): string => laws.levels[0]!.board;

export function check(drawing: Drawing, laws: Laws): Warning<Bombardero['warning']>[] {
  const layout = layOut(drawing);
  const { maze, start, monsters } = layout;
  const stuck = monsters.filter((tile) => countExits(maze, tile) === 0);
  const roaming = monsters.filter((tile) => !stuck.includes(tile));
  return [
    ...warnIf('no-monsters', monsters.length === 0),
    ...warnAt(
      drawing,
      'no-shelter',
      monsters.length > 0 && !hasShelter(layout, laws) ? [start] : [],
    ),
    ...warnAt(drawing, 'stuck-monster', stuck),
    ...warnAt(drawing, 'walled-off-monster', cutOff(maze, start, roaming)),
    ...warnAt(drawing, 'open-border', onBorder(drawing, PATH + BOMBER + MONSTER)),
  ];
}

/** Whether he can plant some bomb and walk out of its blast. */
function hasShelter(layout: Layout, laws: Laws): boolean {
  const fromStart = stepsFrom(layout.maze, [layout.start]);
  const isReached = (tile: Tile): boolean => fromStart[tile] !== UNREACHED;
  return tilesWhere(layout, isReached).some((bomb) => {
    const hit = laws.tilesHit(layout, layout.ground, bomb, laws.usualReach);
    const blocked = withTiles(layout.maze, [bomb], 'closed');
    const escapes = stepsFrom(blocked, sides(layout, bomb).filter(isReached));
    return escapes.some((steps, tile) => steps !== UNREACHED && !hit.includes(tile));
  });
}
