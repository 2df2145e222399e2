import { tilesWith, type Drawing } from '../../../engine/board/drawing.ts';
import { countExits } from '../../../engine/board/maze/maze.ts';
import { cutOff, onBorder, warnAt, warnIf } from '../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { layOut, notation, TREES, WOLF } from '../rules/board.ts';
import type { Caputxeta, Layout } from '../rules/types.ts';

const OPEN = notation.symbols.replace(TREES, '');

export const template = (laws: Caputxeta['laws']): string => laws.levels[0]!;

export function check(drawing: Drawing, laws: Caputxeta['laws']): Warning<Caputxeta['warning']>[] {
  const layout = layOut(drawing);
  // Her own tile, the fruits and the apple.
  const leastRoom = 1 + laws.fruitsOut + 1;
  return [
    ...warnIf('no-room', layout.paths.length < leastRoom),
    ...warnIf('no-wolves', layout.dens.length === 0),
    ...checkPaths(drawing, layout),
  ];
}

export function checkPaths(
  drawing: Drawing,
  { maze, start, dens, paths }: Layout,
): Warning<Exclude<Caputxeta['warning'], 'no-room' | 'no-wolves'>>[] {
  const floor = tilesWith(drawing, OPEN.replace(WOLF, ''));
  const deadEnds = paths.filter((tile) => countExits(maze, tile) === 1);
  return [
    ...warnAt(drawing, 'stuck-wolf', cutOff(maze, start, dens)),
    ...warnAt(drawing, 'unreachable-floor', cutOff(maze, start, floor)),
    ...warnAt(drawing, 'dead-end', deadEnds),
    ...warnAt(drawing, 'open-border', onBorder(drawing, OPEN)),
  ];
}
