import { tilesWith, type Drawing } from '../../../engine/board/drawing.ts';
import { countExits } from '../../../engine/board/maze/maze.ts';
import { cutOff, onBorder, warnAt, warnIf } from '../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { layOut, notation, TREES, WOLF } from '../rules/board.ts';
import type { Caputxeta } from '../rules/types.ts';

const OPEN = notation.symbols.replace(TREES, '');

export const template = (laws: Caputxeta['laws']): string => laws.levels[0]!;

export function check(drawing: Drawing, laws: Caputxeta['laws']): Warning<Caputxeta['warning']>[] {
  const { maze, start, dens, paths } = layOut(drawing);
  const floor = tilesWith(drawing, OPEN.replace(WOLF, ''));
  const deadEnds = paths.filter((tile) => countExits(maze, tile) === 1);
  // Her own tile, the fruits and the apple.
  const leastRoom = 1 + laws.fruitsOut + 1;
  return [
    ...warnIf('no-room', paths.length < leastRoom),
    ...warnIf('no-wolves', dens.length === 0),
    ...warnAt(drawing, 'stuck-wolf', cutOff(maze, start, dens)),
    ...warnAt(drawing, 'unreachable-floor', cutOff(maze, start, floor)),
    ...warnAt(drawing, 'dead-end', deadEnds),
    ...warnAt(drawing, 'open-border', onBorder(drawing, OPEN)),
  ];
}
