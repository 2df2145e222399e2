import type { Scene } from '../../../../engine/contract/game.ts';
import type { BombarderoAdventure } from '../rules/types.ts';

export const scenes: readonly Scene<BombarderoAdventure>[] = [
  {
    id: 'rock',
    rule: 'BA3',
    options: {
      board: `
        XXXXXXXXX
        XX.#..XMX
        XXPXXXXXX
        X.......X
        XXXXXXXXX`,
    },
    play: 'face up; bomb; move down; wait 25; move right; wait 25; stop; wait 310',
    expected: { board: ['XXXXXXXXX', 'XX....XMX', 'XX.XXXXXX', 'X..P....X', 'XXXXXXXXX'] },
  },
  {
    id: 'find',
    rule: 'BA4',
    options: {
      board: `
        XXXXXXX
        X.P.BXX
        X.XXXXX
        X...XMX
        XXXXXXX`,
    },
    prepare: 'bomb; move left; wait 25; move down; wait 25; stop; wait 200',
    play: 'wait 110; move up; wait 25; move right; wait 100',
    expected: { status: 'playing', stats: { bombs: 16 } },
  },
  {
    id: 'bait',
    rule: 'BA7',
    options: {
      board: `
        XXXXXXXXX
        X.P....HX
        X.XXXXXXX
        X.......X
        XXXXXXXXX`,
    },
    play: 'bomb; move left; wait 25; move down; wait 25; stop; wait 260',
    expected: { status: 'playing', stats: { monsters: 0 } },
  },
  {
    id: 'kegs',
    rule: 'BA8',
    options: {
      board: `
        XXXXXXXXXXX
        X.P.K....KX
        X.XXXXXXX.X
        X...XM...KX
        XXXXXXXXXXX`,
    },
    play: 'bomb; move left; wait 25; move down; wait 25; stop; wait 260',
    expected: { status: 'playing', stats: { monsters: 0 } },
  },
  {
    id: 'armour',
    rule: 'BA9',
    options: {
      board: `
        XXXXXXX
        X.P..AX
        X.XXXXX
        X.....X
        XXXXXXX`,
    },
    prepare: 'bomb; move left; wait 25; move down; wait 25; stop; wait 200',
    play: 'wait 110; move up; wait 25; move right; wait 25; stop; bomb; move left; wait 25; move down; wait 25; stop; wait 260',
    expected: { status: 'playing', stats: { monsters: 0, bombs: 12 } },
  },
  {
    id: 'mole',
    rule: 'BA10',
    options: {
      board: `
        XXXXXXX
        XP.##TX
        XXXXXXX`,
    },
    play: 'wait 300',
    expected: { status: 'lost', cause: 'caught' },
  },
];
