import type { Warning } from '../../engine/contract.ts';
import { tilesWith, type Drawing } from '../../engine/drawing.ts';
import { countExits } from '../../engine/maze/maze.ts';
import { cutOff, onBorder, warnAt, warnIf } from '../../engine/maze/survey.ts';
import { layOut, notation, TREES, WOLF } from './board.ts';
import { LEVELS } from './levels.ts';
import { FRUITS_OUT } from './orchard.ts';
import type { Caputxeta } from './types.ts';

const OPEN = notation.symbols.replace(TREES, '');
/** Her own tile, the fruits and the apple. */
const LEAST_ROOM = 1 + FRUITS_OUT + 1;

export const template = (): string => LEVELS[0]!;

export function check(drawing: Drawing): Warning<Caputxeta['warning']>[] {
  const { maze, start, dens, paths } = layOut(drawing);
  const floor = tilesWith(drawing, OPEN.replace(WOLF, ''));
  const deadEnds = paths.filter((tile) => countExits(maze, tile) === 1);
  return [
    ...warnIf('no-room', paths.length < LEAST_ROOM),
    ...warnIf('no-wolves', dens.length === 0),
    ...warnAt(drawing, 'stuck-wolf', cutOff(maze, start, dens)),
    ...warnAt(drawing, 'unreachable-floor', cutOff(maze, start, floor)),
    ...warnAt(drawing, 'dead-end', deadEnds),
    ...warnAt(drawing, 'open-border', onBorder(drawing, OPEN)),
  ];
}
