import type { Witness } from '../../../engine/faults/fault.ts';
import type { Caputxeta } from '../rules/types.ts';

function on(board: string, script: string, level = 1): Witness<Caputxeta> {
  return { options: { board, level, seed: 1 }, script };
}

// Each board draws five fruits, so that none is put out at random before she eats.
const APPLE = `
  ###########
  #Ca.#11111#
  ###########`;

const PEAR = `
  ##########
  #C2.#1111#
  ##########`;

const EXACT_TARGET = `
  ######################
  #C4443..............1#
  ######################`;

const PAST_FIRST_TARGET = `
  ######################
  #C4444..............1#
  ######################`;

const HALF_TARGET = `
  ######################
  #C4441..............1#
  ######################`;

const ONE_WOLF = `
  ################
  #C...W#11111####
  ################`;

const TWO_WOLVES = `
  ################
  #C..W..W#11111##
  ################`;

export const WITNESSES = {
  apple: on(APPLE, 'move right; wait 20'),
  appleWithNineLives: on(APPLE, 'control lives 9; move right; wait 20'),
  pear: on(PEAR, 'move right; wait 20'),
  exactTarget: on(EXACT_TARGET, 'move right; wait 80'),
  firstTargetOnLevelTwo: on(PAST_FIRST_TARGET, 'move right; wait 80', 2),
  pointsFromBefore: on(PEAR, 'control score 500; wait 1', 2),
  pastHalfTarget: on(HALF_TARGET, 'move right; wait 65'),
  wolfComesBack: on(ONE_WOLF, 'wait 660'),
  secondWolf: on(TWO_WOLVES, 'wait 230'),
  pastWolfThatLeft: on(ONE_WOLF, 'move right; wait 400; move right; wait 70'),
};
