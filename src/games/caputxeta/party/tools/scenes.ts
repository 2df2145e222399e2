import type { Scene, SeatStanding } from '../../../../engine/contract/game.ts';
import type { CaputxetaParty } from '../rules/types.ts';

const standing = (score: number, wins: number = 0): SeatStanding => ({ wins, score, alive: true });

// With these seeds seat 0 is the first girl. The fruit on the shelf keeps any other from growing.
export const scenes: readonly Scene<CaputxetaParty>[] = [
  {
    id: 'two-wolves',
    rule: 'P7',
    options: {
      mode: 'party',
      players: 3,
      seed: 2,
      board: `
        ###########
        #W...C...W#
        ###########
        ###11111###
        ###########`,
    },
    prepare: '@1 move right; @2 move left',
    play: 'wait 290',
    expected: { seats: [standing(0), standing(200), standing(200)] },
  },
  {
    id: 'shared-win',
    rule: 'P7',
    options: {
      mode: 'party',
      seed: 1,
      board: `
        ###########
        #C..4####W#
        ###########
        ###11111###
        ###########`,
    },
    prepare: 'move right; wait 4700; next; control seconds 2',
    play: '@1 move right; wait 400',
    expected: { status: 'won', seats: [standing(100, 1), standing(100, 1)] },
  },
];
