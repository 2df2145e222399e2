import type { Level } from '../types.ts';
import { byBombsLeft, byTime } from './marks.ts';

/** Chapter 2: hunters. */
export const GROTTO: readonly Level[] = [
  // The scent
  {
    bombs: 20,
    marks: byBombsLeft(10, 13),
    board: `
    XXXXXXXXXXXXX
    X...XXX....HX
    X.X.XXX.XXXXX
    XP......XXXXX
    X#XXXXXXX...X
    X.........X.X
    XXXXXXXXX...X
    XH......#.X.X
    XXXXXXXXX...X
    X...XXXXXXX#X
    X.X.........X
    X...XXXXXXXXX
    X.X.#......HX
    X...XXXXXXXXX
    X#XXXXX....HX
    X.......XXXXX
    XXXXXXXXXXXXX`,
  },
  // Kennels
  {
    bombs: 22,
    marks: byTime(60, 45),
    board: `
    XXXXXXXXXXXXXXX
    X..HX.....XH..X
    X.XXX.X.X.XXX.X
    X...#..r..#...X
    XXXXX.X.X.XXXXX
    X..HX.....XH..X
    X.XXX.XXX.XXX.X
    X...#..P..#...X
    XXXXX.XXX.XXXXX
    X..HX.....XH..X
    X.XXX.X.X.XXX.X
    X...#..b..#...X
    XXXXX#X.X#XXXXX
    X..M..X.X..M..X
    XXXXXXXXXXXXXXX`,
  },
  // Roundabout
  {
    bombs: 26,
    marks: byTime(100, 85),
    board: `
    XXXXXXXXXXXXXXXXX
    XXXX.S..H..S.XXXX
    XX...XXX#XXX...XX
    XX.XXX.....XXX.XX
    X..X...X.X...X..X
    X.XX.XXXRXXX.XX.X
    X.X..X.....X..X.X
    X.X.XX.XXX.XX.X.X
    X.#M#.HXXXH.#M#.X
    X.X.XX.XXX.XX.X.X
    X.X..X.....X..X.X
    X.XX.XX#X#XX.XX.X
    X..X.M.XXX.M.X..X
    XX.XXX.....XXX.XX
    XX...XXX#XXX...XX
    XXXX....P....XXXX
    XXXXXXXXXXXXXXXXX`,
  },
  // Roots
  {
    bombs: 26,
    marks: byTime(55, 40),
    board: `
    XXXXXXXXXXXXXXXXX
    XP..............X
    X.XX#XXX.XXX#XX.X
    X.s..XXX.XXX..b.X
    XXXXXX.....XXXXXX
    XX.....X.X.....XX
    XX.XX.XX.XX.XX.XX
    X..XX.XX#XX.XX..X
    X.XX..X...X..XX.X
    X.XX.XX.X.XX.XX.X
    X.X..X..X..X..X.X
    X.X.XX.XXX.XX.X.X
    X.X.X..XXX..X.X.X
    X.X.X.XXXXX.X.X.X
    XHX.X.XXXXX.X.XHX
    XXXHXHXXXXXMXMXXX
    XXXXXXXXXXXXXXXXX`,
  },
  // Sheepdogs
  {
    bombs: 30,
    marks: byTime(85, 65),
    board: `
    XXXXXXXXXXXXXXX
    XP....X.X.....X
    X.XXX.R.R.XXX.X
    X.....X.X.....X
    XXX#XXXXXXX#XXX
    X.....M.M.....X
    X.X.XXX.XXX.X.X
    X...X..H..X...X
    X.X.X.XXX.X.X.X
    X.............X
    XXXXX#XXX#XXXXX
    X.............X
    X.X.X.X.X.X.X.X
    XM..#.M.M.#..MX
    X.X.X.X.X.X.X.X
    X......H......X
    XXXXXXXXXXXXXXX`,
  },
  // The paw
  {
    bombs: 28,
    marks: byTime(80, 65),
    board: `
    XXXXXXXXXXXXXXXXX
    XXXXX..HXH..XXXXX
    XXXXX.X.X.X.XXXXX
    X..HX.X.X.X.XH..X
    X.X.X...X...X.X.X
    X.X.XX#XXX#XX.X.X
    X...XX.XXX.XX...X
    XXX#XX.XXX.XX#XXX
    XXX.X.H...H.X.XXX
    XXX...XX.XX...XXX
    XXXX.XX.M.XX.XXXX
    XXX..X..X..X..XXX
    XX.MXX.XXX.XXM.XX
    XX.XR...r...RX.XX
    XX.XXX.XXX.XXX.XX
    XX......P......XX
    XXXXXXXXXXXXXXXXX`,
  },
];
