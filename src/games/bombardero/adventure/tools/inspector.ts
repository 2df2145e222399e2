import type { Drawing } from '../../../../engine/board/drawing.ts';
import { isOnBorder, tilesWhere, UNREACHED } from '../../../../engine/board/grid.ts';
import { stepsFrom } from '../../../../engine/board/maze/maze.ts';
import { warnAt, warnIf } from '../../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../../engine/contract/game.ts';
import { ROCK } from '../../party/rules/board.ts';
import { layOut } from '../rules/board.ts';
import type { BombarderoAdventure } from '../rules/types.ts';
import { effortsTo, standsFor } from './digging.ts';

export const template = (laws: BombarderoAdventure['laws']): string => laws.levels[0]!.board;

export function check(
  drawing: Drawing,
  laws: BombarderoAdventure['laws'],
): Warning<BombarderoAdventure['warning']>[] {
  const { ground, maze, start, monsters, finds } = layOut(drawing);
  const steps = stepsFrom(maze, [start]);
  const site = { ground, maze, reach: laws.usualReach, laws };
  const hasShelter = tilesWhere(maze, (tile) => steps[tile] !== UNREACHED).some(
    (bomb) => standsFor(site, bomb).length > 0,
  );
  const efforts = effortsTo(maze, ground, [start]);
  const things = [...monsters, ...finds.map(({ tile }) => tile)];
  const gaps = tilesWhere(maze, (tile) => isOnBorder(maze, tile) && ground[tile] !== ROCK);
  return [
    ...warnIf('no-monsters', monsters.length === 0),
    ...warnAt(drawing, 'no-shelter', monsters.length > 0 && !hasShelter ? [start] : []),
    ...warnAt(
      drawing,
      'behind-rock',
      things.filter((tile) => efforts[tile] === Infinity),
    ),
    ...warnAt(drawing, 'open-border', gaps),
  ];
}
