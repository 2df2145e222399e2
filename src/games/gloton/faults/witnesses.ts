import type { Witness } from '../../../engine/faults/fault.ts';
import type { Gloton } from '../rules/types.ts';

function on(board: string, script: string, level = 1): Witness<Gloton> {
  return { options: { board, level, seed: 1 }, script };
}

// Food that is walled in keeps a board from being cleared.
const SPECIAL = `
  #######
  #Po_#.#
  #######`;

const TWO_SPECIALS = `
  ################################
  #Po________________________o_#.#
  ################################`;

const GHOST_APART = `
  #######################
  #Po_#G______________#.#
  #######################`;

const THREE_GHOSTS = `
  #############
  #Po___GGG_#.#
  #############`;

const ONE_GHOST = `
  #########
  #Po_G_#.#
  #########`;

const GHOST_TWICE = `
  ###################
  #PoG____o______G#.#
  ###################`;

const CATCH = `
  #########
  #P..._G.#
  #########`;

const LAST_FOOD = `
  ####
  #P.#
  ####`;

export const WITNESSES = {
  special: on(SPECIAL, 'move right; wait 20'),
  secondSpecial: on(TWO_SPECIALS, 'move right; wait 430'),
  endOfSecondTrance: on(GHOST_APART, 'move right; wait 520', 2),
  ghostInTrance: on(GHOST_APART, 'move right; wait 350'),
  threeGhosts: on(THREE_GHOSTS, 'move right; wait 140'),
  ghostComesBack: on(ONE_GHOST, 'move right; wait 260'),
  secondTrance: on(GHOST_TWICE, 'move right; wait 170'),
  caught: on(CATCH, 'move right; wait 60'),
  clearedWithTwoLives: on(LAST_FOOD, 'control lives 2; move right; wait 20'),
  leavingTheLair: { options: { seed: 1 }, script: 'wait 150' },
};
