import type { Scene } from '../../../engine/contract/game.ts';
import type { Bombardero } from '../rules/types.ts';

export const scenes: readonly Scene<Bombardero>[] = [
  {
    // The monster is out of the first bomb's reach, and the second bomb still has fuse to burn.
    id: 'chain',
    rule: 'B6',
    options: {
      board: `
        #########
        #..P...M#
        ###.#####
        #.......#
        #########`,
    },
    prepare: 'wait 50',
    play: 'face left; bomb; wait 40; face right; bomb; move down; wait 265',
    expected: { status: 'playing', stats: { monsters: 0, bombs: 10 } },
  },
  {
    id: 'double-kill',
    rule: 'B7',
    options: {
      board: `
        #########
        #M.....M#
        ####P####
        #.......#
        #########`,
    },
    play: 'face up; bomb; move down; wait 25; move right; wait 325',
    expected: { status: 'playing', stats: { monsters: 0, bombs: 12 } },
  },
  {
    // The only stretch of border that he can walk to is at the end of the lower corridor.
    id: 'passage',
    rule: 'B9',
    options: {
      board: `
        ###########
        ###########
        ###########
        ###M..P####
        ######....#
        ###########
        ###########`,
    },
    play: 'face left; bomb; move down; wait 25; move right; wait 375; move right; wait 25',
    expected: { status: 'won', score: 295 * 10 + 11 * 200 },
  },
];
