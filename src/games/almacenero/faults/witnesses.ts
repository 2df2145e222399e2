import { DIRECTIONS } from '../../../engine/board/grid.ts';
import type { Witness } from '../../../engine/faults/fault.ts';
import type { Almacenero } from '../rules/types.ts';

/** A walk on a board, a letter a step, and then any further script. */
function walk(board: string, letters: string, further = ''): Witness<Almacenero> {
  const moves = Array.from(letters, (letter) => DIRECTIONS.find((dir) => dir.startsWith(letter)));
  return { options: { board }, script: [...moves.map((dir) => `move ${dir}`), further].join('; ') };
}

const ROOM = `
  #########
  #       #
  # @$    #
  #      .#
  #########`;

const CORRIDOR = `
  #######
  # ### #
  #@$  .#
  # ### #
  #######`;

const POTHOLE = `
  #######
  #     #
  #@$x. #
  #     #
  #######`;

const CORNER = `
  #####
  #.  #
  #@$ #
  #####`;

const DESTINATION_IN_CORNER = `
  ######
  # @$.#
  #  $.#
  # $ .#
  ######`;

const TWO_IN_A_ROW = `
  #########
  #       #
  #@$$  ..#
  #       #
  #########`;

const THREE_TO_DELIVER = `
  ########
  # $  . #
  #@$.   #
  # $  . #
  ########`;

const TWO_TO_DELIVER = `
  #######
  #     #
  #@$.  #
  #  $. #
  #######`;

const ONE_TO_DELIVER = `
  ######
  #    #
  #@$. #
  #    #
  ######`;

/** The box goes to and fro, and leaves one tile for the third time. Then the porter steps off it. */
const THREE_PASSES = 'rrurrdllulldrru';

export const WITNESSES = {
  thirdPass: walk(ROOM, THREE_PASSES),
  restartWithPothole: walk(ROOM, THREE_PASSES, 'restart'),
  restartAfterStep: walk(ROOM, 'u', 'restart'),
  intoCorridor: walk(CORRIDOR, 'r'),
  ontoPothole: walk(POTHOLE, 'r'),
  intoLowerRightCorner: walk(CORNER, 'r'),
  ontoDestinationInCorner: walk(DESTINATION_IN_CORNER, 'r'),
  twoAtOnce: walk(TWO_IN_A_ROW, 'r'),
  offDestination: walk(THREE_TO_DELIVER, 'rr'),
  firstOfTwo: walk(TWO_TO_DELIVER, 'r'),
  lastBox: walk(ONE_TO_DELIVER, 'r'),
};
