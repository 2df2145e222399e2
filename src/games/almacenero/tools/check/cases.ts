import { DIRECTIONS } from '../../../../engine/board/grid.ts';
import { casesOf, DECISION, type Sketch } from '../../../../engine/check/cases.ts';
import type { Blur, Case } from '../../../../engine/check/checker.ts';
import * as boards from './warehouses.ts';

/** A script with a step for each letter. Spaces only group them. */
function walk(letters: string): string {
  const steps = Array.from(letters.replaceAll(' ', ''));
  return steps.map((step) => `move ${DIRECTIONS.find((dir) => dir.startsWith(step))}`).join(';');
}

const PUSHES = DIRECTIONS.map((dir): Sketch => [
  `The porter pushes a box ${dir}`,
  boards.BOX_ON_EACH_SIDE,
  `move ${dir}`,
]);

const WALKING = casesOf('S2', { judged: ['board'] }, [
  ...DIRECTIONS.map((dir): Sketch => [`The porter walks ${dir}`, boards.ROOM, `move ${dir}`]),
  ...PUSHES,
  ['A wall stops the porter', boards.ROOM, walk('ll')],
  ['The game goes on after a move that is refused', boards.ROOM, walk('uur')],
  ['A box is pushed, and never pulled', boards.ROOM, walk('rl')],
  ['A wall stops a box, and the porter behind it', boards.BOX_AT_WALL, walk('r')],
  ['Two boxes in a row cannot be pushed', boards.TWO_IN_A_ROW, walk('r')],
  ['The porter can stand on a destination', boards.GROUND, walk('u')],
  ['A destination is still there when he leaves it', boards.GROUND, walk('ul')],
  ['The porter can stand on a pothole', boards.GROUND, walk('r')],
  ['A pothole is still there when he leaves it', boards.GROUND, walk('rd')],
  ['Past the edge of the board is wall', boards.NO_BORDER, walk('ul'), DECISION],
]);

/** The original may also mean that the box moves on, and that its destination is gone. */
const mayMoveOn: Blur = (answer) => ({
  ...answer,
  board: answer.board.map((row) => row.replace('#  @$  #', '# @*   #')),
});

const DESTINATIONS = casesOf('S3', { judged: ['board'] }, [
  ['A box can be pushed onto a destination', boards.ONE_OF_THREE, walk('r')],
  [
    'A destination that a box has reached is disabled: the box stays, or the destination is gone',
    boards.ONE_OF_THREE,
    walk('rr'),
    { blur: mayMoveOn },
  ],
  ['A delivered box stays, and blocks the way', boards.ONE_OF_THREE, walk('rr'), DECISION],
  ['So does a box drawn on a destination', boards.DRAWN_ON_DESTINATION, walk('r'), DECISION],
]);

const TWO_CROSS = 'rrr uul dd';
const THREE_CROSS = `${TWO_CROSS} llulld rrrr u`;

const WEAR = casesOf('S4', { judged: ['board'] }, [
  ['The porter’s own steps do not wear the floor', boards.ROOM, walk('lr lr lr lr u')],
  ['One box does not break the floor, however far it goes', boards.HALL, walk('rrrr u')],
  ['A tile that two boxes have passed is still sound', boards.CROSSING, walk(`${TWO_CROSS} u`)],
  ['A tile that three boxes have passed is a pothole', boards.CROSSING, walk(THREE_CROSS)],
  [
    'A new pothole stays when the porter walks over it',
    boards.CROSSING,
    walk(`${THREE_CROSS} du`),
    { needs: ['S2'] },
  ],
  [
    'One box that passes three times breaks the floor, but not where it started',
    boards.HALL,
    walk('rr urrd ll ulld rr u'),
    DECISION,
  ],
]);

const LOSING = casesOf('S5', { judged: ['status'] }, [
  ['A box in the open does not lose', boards.MIDDLE, walk('r')],
  ['A box beside one wall does not lose', boards.MIDDLE, walk('rr')],
  ['Nor does a box that is pushed along a wall', boards.MIDDLE, walk('dru lur')],
  ['A box in the upper right corner loses', boards.MIDDLE, walk('rr dru')],
  ['A box in the lower right corner loses', boards.MIDDLE, walk('rr urd')],
  ['A box in the upper left corner loses', boards.MIDDLE, walk('dru rull')],
  ['A box in the lower left corner loses', boards.MIDDLE, walk('urd rdll')],
  ['A box in a corner between inner walls loses', boards.INNER_CORNER, walk('r')],
  ['A box pushed onto a pothole loses', boards.POTHOLE, walk('r')],
  ['The porter on a pothole does not lose', boards.GROUND, walk('r')],
  ['The porter in a corner does not lose', boards.ROOM, walk('ul')],
  [
    'A box pushed onto a pothole that three boxes made loses',
    boards.CROSSING,
    walk(`${THREE_CROSS} ldddr u`),
    { needs: ['S2', 'S4'] },
  ],
  ['A corridor is no corner', boards.CORRIDOR, walk('r'), DECISION],
  ['A destination in a corner is safe', boards.DESTINATION_IN_CORNER, walk('rr'), DECISION],
  ['Another box is no wall', boards.BOXES_BY_WALL, walk('r'), DECISION],
]);

const WINNING = casesOf('S6', { judged: ['status'] }, [
  ['The only box on its destination wins', boards.ONE_BOX, walk('r')],
  ['The porter on the last destination does not win', boards.ONE_BOX, walk('urrd')],
  ['One box of two does not win', boards.TWO_BOXES, walk('r')],
  ['Both boxes on destinations win', boards.TWO_BOXES, walk('r ldr')],
]);

const POINTS = casesOf('S7', { ...DECISION, judged: ['score'] }, [
  ['A step and a push cost points', boards.ONE_BOX, walk('r')],
  ['Each box earns points', boards.TWO_BOXES, walk('r ldr'), { needs: ['S6'] }],
  ['A refused move costs nothing', boards.ONE_BOX, walk('l r')],
  [
    'Whole seconds count, from the first step',
    boards.ONE_BOX,
    `wait 500; move up; wait 250; ${walk('dr')}`,
  ],
  ['Restart begins the counts afresh', boards.ONE_BOX, 'move up; wait 300; restart; move right'],
  [
    'Restart brings back the board, with a sound floor',
    boards.CROSSING,
    `${walk(THREE_CROSS)}; restart`,
    { judged: ['board'] },
  ],
]);

export const CASES: readonly Case[] = [WALKING, DESTINATIONS, WEAR, LOSING, WINNING, POINTS].flat();
