import type { Warning } from '../../engine/contract.ts';
import type { Drawing } from '../../engine/drawing.ts';
import { sides, tilesWhere, UNREACHED, type Tile } from '../../engine/grid.ts';
import { countExits, stepsFrom, withTiles } from '../../engine/maze/maze.ts';
import { cutOff, onBorder, warnAt, warnIf } from '../../engine/maze/survey.ts';
import { tilesHit, USUAL_REACH } from './blast.ts';
import { BOMBER, layOut, MONSTER, PATH } from './board.ts';
import { LEVELS } from './levels.ts';
import type { Bombardero, Layout } from './types.ts';

export const template = (): string => LEVELS[0]!.board;

export function check(drawing: Drawing): Warning<Bombardero['warning']>[] {
  const layout = layOut(drawing);
  const { maze, start, monsters } = layout;
  const stuck = monsters.filter((tile) => countExits(maze, tile) === 0);
  const roaming = monsters.filter((tile) => !stuck.includes(tile));
  return [
    ...warnIf('no-monsters', monsters.length === 0),
    ...warnAt(drawing, 'no-shelter', monsters.length > 0 && !hasShelter(layout) ? [start] : []),
    ...warnAt(drawing, 'stuck-monster', stuck),
    ...warnAt(drawing, 'walled-off-monster', cutOff(maze, start, roaming)),
    ...warnAt(drawing, 'open-border', onBorder(drawing, PATH + BOMBER + MONSTER)),
  ];
}

/** Whether he can plant some bomb and walk out of its blast. */
function hasShelter(layout: Layout): boolean {
  const fromStart = stepsFrom(layout.maze, [layout.start]);
  const isReached = (tile: Tile): boolean => fromStart[tile] !== UNREACHED;
  return tilesWhere(layout, isReached).some((bomb) => {
    const hit = tilesHit(layout, layout.ground, bomb, USUAL_REACH);
    const blocked = withTiles(layout.maze, [bomb], 'closed');
    const escapes = stepsFrom(blocked, sides(layout, bomb).filter(isReached));
    return escapes.some((steps, tile) => steps !== UNREACHED && !hit.includes(tile));
  });
}
