import type { Level } from '../types.ts';

/** Chapter 1: swallows, and stone. */
export const PATIO: readonly Level[] = [
  // First flight
  {
    round: 'bAa1rBsjcl7',
    given: 36,
    marks: { measure: 'used', two: 23, three: 18 },
    board: `
      ..........
      o........o
      .o......o.
      ..o....o..
      ...o..o...
      ....oo....
      ..........
      ..........
      ..........
      22o2...o22`,
  },
  // The arch
  {
    round: 'BarsA7bjC1l',
    given: 42,
    marks: { measure: 'used', two: 28, three: 24 },
    board: `
      ====.o.====
      ==o.....o==
      =.........=
      =o.......o=
      =.........=
      =.o.....o.=
      =....o....=
      =..o...o..=
      =.........=
      =...o.o...=
      o.........o`,
  },
  // The orange tree
  {
    round: 'r7ljAl7ajr1',
    given: 66,
    marks: { measure: 'used', two: 43, three: 38 },
    board: `
      ....soss....
      ..os....so..
      .ss..1...ss.
      .o......1.o.
      .ss1o....ss.
      ..sss..oss..
      ....s==s...o
      o....==.....
      .....==..o..
      ..o..==.....
      .....==....o
      o..======...`,
  },
  // The fountain
  {
    round: 'aBb1CrbcjAlB',
    given: 48,
    marks: { measure: 'used', two: 31, three: 26 },
    board: `
      .....oo.....
      ...11..11...
      ..o..11..o..
      .1...11...1.
      .o...11...o.
      .....==.....
      o...====...o
      .....==.....
      ..o......o..
      ............
      =222o..o222=
      ==........==`,
  },
  // The stairs
  {
    round: 'zAnr1jbzlaB7n',
    given: 54,
    marks: { measure: 'used', two: 37, three: 31 },
    board: `
      ........o==
      .......o..=
      ......o....
      .....o.....
      ....o......
      ...o......o
      ..o......o4
      .o......o4=
      o......o4==
      ......o4===
      .....o4====`,
  },
  // The kite
  {
    round: 'bCaDcA1dBs1ra',
    given: 57,
    marks: { measure: 'used', two: 34, three: 30 },
    board: `
      ....o.......
      ...c3o......
      ..oc33o....o
      .ccco333....
      ..o3cco.....
      ...3co......
      ....o......o
      ....5.......
      .....o...o..
      ......5.5.5.
      o......o...o
      ..o.....o...`,
  },
];
