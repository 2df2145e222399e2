import type { Scene } from '../../../../engine/contract/game.ts';
import type { WormParty } from '../rules/types.ts';

/** With this seed the first seat has start 1, and heads right; the second has 2, and heads left. */
const SEED = 1;

const BOARD = `
  ###############
  #r............#
  #.............#
  #..1.r.....3..#
  #.............#
  #.............#
  #.............#
  #..4.......2..#
  #.............#
  #.............#
  ###############`;

/** The countdown, and then this many steps at six tiles a second. */
const steps = (count: number): string => `wait ${200 + Math.ceil((100 * count) / 6)}`;

const options = { board: BOARD, seed: SEED };
const OUT = { wins: 0, score: 0, alive: false };

export const scenes: readonly Scene<WormParty>[] = [
  { id: 'red', rule: 'P5', options, play: steps(5), expected: { stats: { longest: 6 } } },
  {
    id: 'last-alive',
    rule: 'P5',
    options,
    play: `move up; ${steps(3)}`,
    expected: { status: 'cleared', seats: [OUT, { wins: 1, score: 0, alive: true }] },
  },
  {
    id: 'head-on',
    rule: 'P5',
    options,
    play: `move down; @1 move up; ${steps(2)}; move right; @1 move left; wait 70`,
    expected: { status: 'cleared', seats: [OUT, OUT] },
  },
];
