import type { Witness } from '../../../engine/faults/fault.ts';
import type { BlockPuzzle } from '../rules/types.ts';

/** One block is placed on a board, and then this piece comes. */
function drop(board: string, at: string, next = '#'): Witness<BlockPuzzle> {
  return { options: { board, pieces: ['#', next] }, script: `place ${at}` };
}

const COLUMN = `
  .#..
  ....
  .#..
  .#..`;

const BOTTOM_ROW = `
  ....
  ....
  ....
  #.##`;

const CROSS = `
  .#..
  #.##
  .#..
  .#..`;

const TWO_ROWS = `
  ###.
  ###.
  ....
  ....`;

const ROW_WITH_OBSTACLE = `
  ....
  #.X#
  ....
  ....`;

const ROOM_AT_THE_EDGE = `
  .#.#
  #.#.
  .#..
  #.#.`;

const ROOM_FOR_A_CORNER = `
  #..#.
  #.#.#
  .#.#.
  #.#.#
  .#.#.`;

export const WITNESSES = {
  column: drop(COLUMN, '1 1'),
  bottomRow: drop(BOTTOM_ROW, '1 3'),
  cross: drop(CROSS, '1 1'),
  twoRows: { options: { board: TWO_ROWS, pieces: ['#/#', '#'] }, script: 'place 3 0' },
  rowWithObstacle: drop(ROW_WITH_OBSTACLE, '1 1'),
  ontoObstacle: drop(ROW_WITH_OBSTACLE, '2 1'),
  roomAtTheEdge: drop(ROOM_AT_THE_EDGE, '0 0', '#/#/#'),
  roomForACorner: drop(ROOM_FOR_A_CORNER, '4 4', '##/#.'),
  hardest: { options: { level: 3, seed: 1, pieces: ['#', '#'] }, script: 'place 0 0' },
};
