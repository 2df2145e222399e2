import type { Witness } from '../../../engine/faults/fault.ts';
import type { Bombardero } from '../rules/types.ts';

function on(board: string, script: string, level = 1): Witness<Bombardero> {
  return { options: { board, level, seed: 1 }, script };
}

// Monsters that are walled in stay put, and keep the passage shut.
const YARD = `
  ###########
  #..P..#M#M#
  ###.#######
  ###.....###
  ###########`;

const THICK_WALL = `
  ##########
  #P.##.####
  #.########
  #..###M#M#
  ##########`;

const LONG_CORRIDOR = `
  ##########
  #P.....###
  #.########
  #..###M#M#
  ##########`;

const TWO_IN_REACH = `
  #########
  ###M.M###
  ####P####
  #M#...#M#
  #########`;

const ONE_IN_REACH = `
  #######
  ##M.###
  ###P###
  #M#..##
  #######`;

const CHASE = `
  ###############
  #M............#
  ###############
  #P.####M#M#####
  ###############`;

const NO_MONSTERS = `
  ###
  #P#
  ###`;

export const WITNESSES = {
  burst: on(YARD, 'bomb; move down; wait 200'),
  besideThickWall: on(THICK_WALL, 'bomb; move down; wait 300'),
  downCorridor: on(LONG_CORRIDOR, 'bomb; move down; wait 300'),
  chain: on(YARD, 'bomb; wait 100; face left; bomb; move down; wait 200'),
  doubleKill: on(TWO_IN_REACH, 'face up; bomb; move down; wait 25; move right; wait 275'),
  oneLeft: on(ONE_IN_REACH, 'face up; bomb; move down; wait 25; move right; wait 275'),
  lastBomb: on(YARD, 'control bombs 1; bomb; wait 1'),
  monsterWalks: on(CHASE, 'wait 100'),
  escape: on(NO_MONSTERS, 'move up; move down; move left; move right; wait 25'),
  secondLevel: on(YARD, 'wait 50', 2),
};
