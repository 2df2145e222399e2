import type { Scene } from '../../../../engine/contract/game.ts';
import type { GlotonAdventure } from '../rules/types.ts';

export const scenes: readonly Scene<GlotonAdventure>[] = [
  {
    id: 'chaser',
    rule: 'GA2',
    options: {
      board: `
        #########
        #C......#
        #.##.##.#
        #.......#
        #.##.##.#
        #......P#
        #########`,
    },
    play: 'wait 240',
    expected: { stats: { lives: 2 } },
  },
  {
    id: 'ambusher',
    rule: 'GA3',
    options: {
      board: `
        #########
        #__A____#
        #_#####_#
        #P~~~~~_#
        #######.#
        #########`,
    },
    play: 'move right; wait 125',
    expected: {
      board: ['#########', '#_______#', '#_#####A#', '#_~~~P~_#', '#######.#', '#########'],
    },
  },
  {
    id: 'runaway',
    rule: 'GA4',
    options: {
      board: `
        ##########
        #P_R_____#
        #.########
        ##########`,
    },
    play: 'move right; wait 120',
    expected: { score: 200, stats: { food: 1 } },
  },
  {
    id: 'door',
    rule: 'GA5',
    options: {
      board: `
        #########
        #.P_>___#
        #########`,
    },
    play: 'move right; wait 90; move left; wait 90',
    expected: { board: ['#########', '#.__>P__#', '#########'] },
  },
  {
    id: 'syrup',
    rule: 'GA6',
    options: {
      board: `
        ##########
        #P:::::::#
        ##########`,
    },
    play: 'move right; wait 100',
    expected: { score: 30 },
  },
  {
    id: 'key',
    rule: 'GA7',
    options: {
      board: `
        ##########
        #P_x_X.Y.#
        ##########`,
    },
    play: 'move right; wait 120',
    expected: { board: ['##########', '#_____PY.#', '##########'] },
  },
];
