import type { Level } from '../types.ts';

/** Chapter 3: bells. */
export const BELFRY: readonly Level[] = [
  // The first peal
  {
    round: 'sAaBs1bArj',
    given: 39,
    marks: { measure: 'used', two: 30, three: 27 },
    board: `
      =........=
      ..o....o..
      o........o
      ..........
      333B..B333
      3333..3333
      ..........
      .o......o.
      ...O..O...
      =...oo...=`,
  },
  // The bell gable
  {
    round: 'AsBra1jCl7b',
    given: 48,
    marks: { measure: 'used', two: 40, three: 33 },
    board: `
      ====...====
      ===..B..===
      ==.......==
      =....o....=
      ...........
      ..B.....B..
      ...........
      .o.......o.
      ....=.=....
      .O..=.=..O.
      ....=.=....`,
  },
  // The clock
  {
    round: 'rBjs1la7Ab',
    given: 57,
    marks: { measure: 'used', two: 42, three: 32 },
    board: `
      ===..B..===
      =..o...o..=
      =....5....=
      .o...5...o.
      .....5.....
      B....O55..B
      ...........
      .o.......o.
      =.........=
      =..o...o..=
      ===..B..===`,
  },
  // The ropes
  {
    round: 'BAC1ABsADa',
    given: 54,
    marks: { measure: 'used', two: 45, three: 37 },
    board: `
      =.=.....=.=
      .4...4...4.
      .4...4...4.
      .B...4...4.
      .....4...B.
      .....4.....
      .....B.....
      ...........
      ...O...O...
      ...........
      o.o.....o.o`,
  },
  // The rose window
  {
    round: '+a1rAjbalB7c1',
    given: 48,
    marks: { measure: 'used', two: 41, three: 35 },
    board: `
      ==...O...==
      =.o.....o.=
      ...........
      ...........
      ....S5S....
      O...5B5...O
      ....S5S....
      ...........
      ...........
      =.o.....o.=
      ==...O...==`,
  },
  // The carillon
  {
    round: 'sbLAa7B1cjr',
    given: 42,
    marks: { measure: 'used', two: 37, three: 30 },
    board: `
      ===========
      =.4.....4.=
      =.B.....B.=
      ...........
      ....4.4....
      ....B.B....
      ...........
      ...........
      ..O.....O..
      .....o.....
      =55.....55=`,
  },
];
