import type { Level } from '../types.ts';

/** Chapter 2: cages. */
export const MARKET: readonly Level[] = [
  // The cage
  {
    round: 'bAa1rBsjcl7',
    given: 39,
    marks: { measure: 'used', two: 25, three: 22 },
    board: `
      ..........
      ..........
      ....33....
      ...O..O...
      ..3....3..
      555O...O55
      ..3....3..
      ...O..O...
      ....33....
      ..........`,
  },
  // The stall
  {
    round: 'sbAr1Bj7aCl',
    given: 51,
    marks: { measure: 'used', two: 42, three: 39 },
    board: `
      cCcCc.cCcCc
      =O...O...O=
      =.........=
      =..O...O..=
      =.........=
      =.........=
      =.o.....o.=
      =44.O.O.33=
      =====.=====
      ...........
      .o.......o.`,
  },
  // The crossroads
  {
    round: 'Ra1ATb1LBaJ1r',
    given: 57,
    marks: { measure: 'used', two: 43, three: 37 },
    board: `
      ==...O...==
      =.........=
      ...O...O...
      ...........
      ....4.4....
      O.O..=..O.O
      ....4.4....
      ...........
      ...O...O...
      =.........=
      ==...O...==`,
  },
  // The fish
  {
    round: 'tAua1trBujb',
    given: 63,
    marks: { measure: 'used', two: 52, three: 44 },
    board: `
      ..........o.
      ......22....
      .....2O22...
      2...O....2..
      22.2....o.O.
      .2O........2
      22.2......O.
      2...O....2..
      .....2O22...
      ............
      .o..o..o..o.`,
  },
  // The crates
  {
    round: 'sAsasBsbs1',
    given: 60,
    marks: { measure: 'used', two: 41, three: 32 },
    board: `
      OO........OO
      44........33
      ............
      ............
      ............
      .....OO.....
      .....cc.....
      ............
      ............
      ..OO....OO..
      ..33....44..
      =..........=`,
  },
  // The scales
  {
    round: 'BalCrAjb7C1',
    given: 48,
    marks: { measure: 'used', two: 43, three: 34 },
    board: `
      .....O.....
      .333.=.333.
      .O...=...O.
      ...........
      ...........
      O.O..=..O.O
      444..=..444
      .....=.....
      ...o.=.o...
      ...........
      ....===....`,
  },
];
