import type { Direction } from '../../../engine/board/grid.ts';
import type { Scene } from '../../../engine/contract/game.ts';
import type { Almacenero } from '../rules/types.ts';

function moves(...dirs: Direction[]): string {
  return dirs.map((dir) => `move ${dir}; wait 30`).join('; ');
}

const TWO_IN_A_ROW = `
  ########
  #      #
  #@$ .. #
  #  $   #
  #      #
  ########`;

/** One box, pushed to and fro: it is on the middle tile for the third time. */
const WORN_FLOOR = {
  options: {
    board: `
      #########
      #       #
      # @$    #
      #      .#
      #########`,
  },
  prepare: [
    moves('right', 'right', 'up', 'right', 'right', 'down'),
    moves('left', 'left', 'up', 'left', 'left', 'down', 'right'),
  ].join('; '),
};

export const scenes: readonly Scene<Almacenero>[] = [
  {
    id: 'delivery',
    rule: 'S3',
    options: { board: TWO_IN_A_ROW },
    play: moves('right', 'right'),
    expected: { status: 'playing', stats: { delivered: 1, pushes: 2 } },
  },
  {
    id: 'floor-breaks',
    rule: 'S4',
    ...WORN_FLOOR,
    play: moves('right', 'up'),
    expected: {
      status: 'playing',
      board: ['#########', '#   @   #', '#   x$  #', '#      .#', '#########'],
    },
  },
  {
    id: 'pothole',
    rule: 'S5',
    options: {
      board: `
        ########
        #      #
        #@$ x. #
        #      #
        ########`,
    },
    play: moves('right', 'right'),
    expected: { status: 'lost', cause: 'pothole' },
  },
  {
    id: 'corner',
    rule: 'S5',
    options: {
      board: `
        #######
        #  $@ #
        #    .#
        #######`,
    },
    play: moves('left', 'left'),
    expected: { status: 'lost', cause: 'cornered' },
  },
  {
    id: 'classic',
    rule: 'S8',
    options: { board: TWO_IN_A_ROW, mode: 'classic' },
    play: moves('right', 'right', 'right'),
    expected: { status: 'playing', stats: { delivered: 1, pushes: 3 } },
  },
];
