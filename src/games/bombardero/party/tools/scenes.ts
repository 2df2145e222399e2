import type { Scene } from '../../../../engine/contract/game.ts';
import type { BombarderoParty } from '../rules/types.ts';

const YARD = `
  XXXXXXXXX
  X1.b#..3X
  X.X.X.X.X
  X4.....2X
  XXXXXXXXX`;

/** With this seed, each seat has the start of its own number in the first round. */
const options = { mode: 'party', board: YARD, players: 2, seed: 1 } as const;
const COUNTDOWN = 'wait 200';

export const scenes: readonly Scene<BombarderoParty>[] = [
  {
    id: 'step-back',
    rule: 'P6',
    options,
    prepare: COUNTDOWN,
    play: 'move right; wait 60; bomb; wait 40',
    expected: { board: ['XXXXXXXXX', 'X.1o#...X', 'X.X.X.X.X', 'X......2X', 'XXXXXXXXX'] },
  },
  {
    id: 'last-standing',
    rule: 'P6',
    options,
    prepare: COUNTDOWN,
    play: '@1 move left; wait 150; @1 stop; move down; wait 25; stop; move up; wait 25; face down; bomb; wait 1; move right; wait 260',
    expected: { status: 'cleared', stats: { miners: 1 } },
  },
  {
    id: 'closing-wall',
    rule: 'P4',
    options,
    prepare: `${COUNTDOWN}; move right; stop; wait 3850`,
    play: 'wait 150',
    expected: { status: 'cleared', stats: { miners: 1 } },
  },
];
