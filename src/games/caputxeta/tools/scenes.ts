import type { Scene } from '../../../engine/contract/game.ts';
import type { Caputxeta } from '../rules/types.ts';

export const scenes: readonly Scene<Caputxeta>[] = [
  {
    id: 'apple',
    rule: 'C4',
    options: {
      board: `
        ###########
        #C..a#....#
        #.####.##.#
        #.........#
        ###########`,
    },
    play: 'move right; wait 80',
    expected: { score: 0, stats: { lives: 4 } },
  },
  {
    id: 'ten-seconds',
    rule: 'C5',
    options: {
      board: `
        ###########
        #C....W####
        #.#########
        #.........#
        ###########`,
    },
    // The wolf meets her after 176 ticks, and is away for a thousand.
    play: 'wait 176; wait 1000',
    expected: { stats: { lives: 2, wolves: 1 } },
  },
];
