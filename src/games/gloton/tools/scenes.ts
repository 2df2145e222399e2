import type { Scene } from '../../../engine/contract/game.ts';
import type { Gloton } from '../rules/types.ts';

export const scenes: readonly Scene<Gloton>[] = [
  {
    id: 'four-ghosts',
    rule: 'G6',
    options: {
      board: `
        #############
        #Po__G_G_G_G#
        #.####=######
        #.##LLLLL####
        #############`,
    },
    play: 'move right; wait 170',
    expected: { score: 50 + 200 + 400 + 800 + 1600, stats: { lives: 3 } },
  },
  {
    id: 'tunnel',
    rule: 'G1',
    options: {
      board: `
        #########
        #.......#
        #.#####.#
        T..P#...T
        #########`,
    },
    play: 'move left; wait 130',
    expected: {
      score: 50,
      board: ['#########', '#.......#', '#.#####.#', 'T___#P__T', '#########'],
    },
  },
  {
    id: 'caught',
    rule: 'G7',
    options: {
      board: `
        ###########
        #P.......G#
        #.#########
        ###########`,
    },
    play: 'move right; wait 70',
    expected: { score: 40, stats: { lives: 2, food: 4 } },
  },
];
