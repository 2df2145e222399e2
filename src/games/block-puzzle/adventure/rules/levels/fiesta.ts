import type { Level } from '../types.ts';

/** Chapter 4: rockets. */
export const FIESTA: readonly Level[] = [
  // The first rocket
  {
    round: 'bAa1rBsjcl7',
    given: 51,
    marks: { measure: 'used', two: 41, three: 36 },
    board: `
      ..O..o..O..
      ...........
      ..o.....o..
      ....o.o....
      ..O.....O..
      ...........
      ..o..O..o..
      ...........
      .o.......o.
      ...........
      cc|c...c|cc`,
  },
  // The fuse
  {
    round: 'bBr1CbAjslc1a',
    given: 57,
    marks: { measure: 'used', two: 53, three: 48 },
    board: `
      O....o.....O
      .-3333333|..
      .3.......3..
      .3..O....3.O
      .3....B..3..
      .3.......3..
      .3...O...3..
      .3.......3.o
      .3.|33333-..
      .3..........
      O3...O..O...
      .|..........`,
  },
  // The castle
  {
    round: 'Bsa1bAlBr7j',
    given: 42,
    marks: { measure: 'used', two: 38, three: 30 },
    board: `
      ....=O=....
      ....===....
      .o...=...o.
      .....=.....
      ..B..=..B..
      .....=.....
      O....=....O
      .....|.....
      =.=.....=.=
      ===O...O===
      ===.....===`,
  },
  // The palm tree
  {
    round: 'zBa1bAu7clAs1',
    given: 57,
    marks: { measure: 'used', two: 53, three: 47 },
    board: `
      ..Oss.ssO..
      .s...s...s.
      O..ssBss..O
      ..s..4..s..
      .O...4...O.
      .....4.....
      ...O.4.O...
      .....4.....
      .o...4...o.
      ...........
      ==...|...==`,
  },
  // The wheel
  {
    round: 'RbB1AJaCs1lb7a',
    given: 54,
    marks: { measure: 'used', two: 49, three: 42 },
    board: `
      ==...O...==
      =.O..c..O.=
      .B...-.....
      ....c.c..O.
      ...........
      Oc|..B..|cO
      ...........
      .O..c.c....
      .....-...B.
      =.O..c..O.=
      ==...O...==`,
  },
  // The great night
  {
    round: 'dAsr1CjbaLB7cA',
    given: 48,
    marks: { measure: 'used', two: 42, three: 31 },
    board: `
      .c...BB...2.
      cOc......2O2
      .c........2.
      ...O....O...
      .....33.....
      -...3BB3...-
      .....33.....
      .O........O.
      ....o..o....
      ............
      =..|....|..=
      ==.=.==.=.==`,
  },
];
