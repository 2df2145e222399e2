import type { Level } from '../types.ts';
import { byBombsLeft, byTime } from './marks.ts';

/** Chapter 1: rock and finds. */
export const PIT: readonly Level[] = [
  // First dig
  {
    bombs: 20,
    marks: byTime(80, 65),
    board: `
    XXXXXXXXXXXXX
    XP....X.....X
    X.XXX.X.XXX.X
    X.XXX.#.XXXMX
    X.XXX.X.XXX.X
    X..b..X.....X
    XXXXXXXXXXX#X
    X.....X.....X
    X.XXX.X.XXX.X
    XMXXX.B.XXX.X
    X.XXX.X.XXX.X
    X.....X.....X
    X#XXXXXXXXXXX
    X...........X
    X.XXXXXXXXXMX
    X...........X
    XXXXXXXXXXXXX`,
  },
  // The seam
  {
    bombs: 24,
    marks: byTime(60, 40),
    board: `
    XXXXXXXXXXXXXXX
    XP........###MX
    X.X.X.X.X#X#X.X
    X.......#R#...X
    X.X.X.X#X#X.X.X
    X.....#S#.....X
    X.X.X#X#XXX.XXX
    X...#B#.X.....X
    X.X#X#X.X.XXX.X
    X.#R#...X...M.X
    X#X#X.XXX.XXXXX
    X##...X......MX
    X.XXX.X.XXXXX.X
    XM............X
    XXXXXXXXXXXXXXX`,
  },
  // Damp powder
  {
    bombs: 24,
    reach: 1,
    marks: byTime(75, 60),
    board: `
    XXXXXXXXXXXXX
    XM....#....MX
    X.XXX.X.XXX.X
    X.....X.....X
    XXX#XXXXX#XXX
    X.....R.....X
    X.XXX.X.XXX.X
    X...M.X.M...X
    X#XXXXXXXXX#X
    X.#r..#..r#.X
    X.XXX.X.XXX.X
    X...R...R...X
    XXX.X#X#X.XXX
    XXX.P.r...XXX
    XXXXXXXXXXXXX`,
  },
  // Empty pockets
  {
    bombs: 0,
    marks: byBombsLeft(11, 16),
    board: `
    XXXXXXXXXXXXXXX
    XM....B.B....MX
    X.XXX.X.X.XXX.X
    X.....X.X.....X
    XXX#XXXXXXX#XXX
    Xb..X.B.B.X..bX
    XXX.X.X.X.X.XXX
    X...b.XMX.b...X
    X.XXXXX.XXXXX.X
    X.B...#.#...B.X
    X.X.X.XXX.X.X.X
    X.X.M.XbX.M.X.X
    X.XXX#X.X#XXX.X
    X.............X
    XXX.X.XXX.X.XXX
    Xb..X..P..X..bX
    XXXXXXXXXXXXXXX`,
  },
  // The snail
  {
    bombs: 20,
    marks: byTime(70, 55),
    board: `
    XXXXXXXXXXXXXXXXX
    XP.s............X
    X.X#XXXX#XXXX#X.X
    X.X......M....X.X
    XXX.XXXX#XXXX.#sX
    X.#.X.......X.X.X
    X.X.X.XX#XX.X.X.X
    X.X.#.X.M.X.#.X.X
    XM#.X.X.X.X.X.#.X
    X.X.X.X.XrX.X.X.X
    X.X.X.#.XXX.X.X.X
    X.X.X.X..M..X.X.X
    X.#.X.XXXXXXX.#.X
    X.X.X......s..X.X
    X.X.XXXX#XXXX#X.X
    X......M........X
    XXXXXXXXXXXXXXXXX`,
  },
  // The pyramid
  {
    bombs: 26,
    marks: byTime(80, 65),
    board: `
    XXXXXXXXXXXXXXXXX
    XP..............X
    X.X.X.X.X.X.X.X.X
    X......###......X
    X.X.X.##S##.X.X.X
    X....###M###....X
    X.X.##X#.#X##.X.X
    X..##B#####B##..X
    X.##...#X#...##.X
    X###.X.#.#.X.###X
    X##X...#M#...X##X
    X#R#####.#####R#X
    X#####X#B#X#####X
    X...M.#...#.M...X
    X.XXX.#.X.#.XXX.X
    X.....#.X.#.....X
    XXXXXXXXXXXXXXXXX`,
  },
];
