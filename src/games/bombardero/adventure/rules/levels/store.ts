import type { Level } from '../types.ts';
import { byBombsLeft, byTime } from './marks.ts';

/** Chapter 3: powder kegs. */
export const STORE: readonly Level[] = [
  // Powder
  {
    bombs: 16,
    marks: byBombsLeft(8, 10),
    board: `
    XXXXXXXXXXXXXXX
    XP..XXXXXXXXXXX
    X.X.K.....M..MX
    X...XXXXXXXXXXX
    X.XXX.....XXXXX
    X.....X#X.K..MX
    XXX#XXX...XXXXX
    X...XXXXXXXXXXX
    X.X.K...M....MX
    X...XXXXXXXXXXX
    X#XXX...XXXXXXX
    X.....X.K....KX
    X.XXX...XXXXX.X
    X.....XXXM...KX
    XXX#XXXXXXXXXXX
    X.....X.......X
    X.XXX.K.XXXXXMX
    X.....X.......X
    XXXXXXXXXXXXXXX`,
  },
  // Powder trail
  {
    bombs: 24,
    marks: byBombsLeft(14, 19),
    board: `
    XXXXXXXXXXXXXXXXX
    XP..XK....M....KX
    X.X.X.XXX#XXXXX.X
    X.r.#.X.H.....X.X
    X.XXX.X.XXXXX.X.X
    X...#K...M....#MX
    X#X.XXX.XXX.X.X.X
    X...K...KXX..HX.X
    X#XXXXXX.XXXXXX.X
    XK..M...KXK....KX
    X.XXXXX.XX.XXX.XX
    X.X..H..XX.X....X
    XMX.XXX.XX...XX.X
    X.#.....XX.X.XX.X
    X.XXXXXXXX.X..H.X
    XK........KXXXXXX
    XXXXXXXXXXXXXXXXX`,
  },
  // Crossfire
  {
    bombs: 30,
    marks: byTime(60, 45),
    board: `
    XXXXXXXXXXXXXXX
    XP..#..r..#...X
    X.X.X.X.X.X.X.X
    X..K...K...K..X
    X.X.X.X.X.X.X.X
    X...#.M.M.#...X
    X#XXXXX#XXXXX#X
    X..K..XBX..K..X
    X.X.X.X.X.X.X.X
    XM..K..H..K..MX
    X.X.X.X.X.X.X.X
    X...#.X.X.#...X
    XXX#XXX#XXX#XXX
    X..K...K...K..X
    X.X.X.X.X.X.X.X
    XM..#..H..#..MX
    XXXXXXXXXXXXXXX`,
  },
  // Corks
  {
    bombs: 30,
    marks: byTime(80, 65),
    board: `
    XXXXXXXXXXXXXXXXX
    XP...r.....r...MX
    X.X.X#X.X.X#X.X.X
    X..............MX
    XXKXXXXXKXXXXXKXX
    XX.XXXXX.XXXXX.XX
    X...XX.....XX...X
    X.X.XX.X.X.XX.X.X
    X.X.#..XHX..#.X.X
    X.X.XX.X.X.XX.X.X
    XMH.XXM...MXX.HMX
    XXKXXXXXKXXXXXKXX
    XX.XXXXX.XXXXX.XX
    X...XX..b..XX...X
    X.X.XX.XXX.XX.X.X
    XH..XX..H..XX..HX
    XXXXXXXXXXXXXXXXX`,
  },
  // The barrel
  {
    bombs: 30,
    marks: byTime(60, 40),
    board: `
    XXXXXXXXXXXXXXX
    XXX.M.....M.XXX
    XX..X.XHX.X..XX
    XX.XX.X.X.XX.XX
    X..XX.....XX..X
    X.#B#K###K#B#.X
    X.X.X.X.X.X.X.X
    X.XMX.XHX.XMX.X
    X.X...X.X...X.X
    X...X.....X...X
    X.X.XHX.XHX.X.X
    X.X.X.X.X.X.X.X
    X.###K#R#K###.X
    XX.XX.....XX.XX
    XX..X.XXX.X..XX
    XXX....P....XXX
    XXXXXXXXXXXXXXX`,
  },
  // The magazine
  {
    bombs: 32,
    marks: byTime(70, 50),
    board: `
    XXXXXXXXXXXXXXXXX
    XP....X...X.....X
    X.X#X.K.X.K.X#X.X
    X..r..X.H.X..r..X
    XXX.XXX#X#XXX.XXX
    X...#M.....M#...X
    X.XKX.XKXKX.XKX.X
    X.X...#...#...X.X
    X.K.X.X.K.X.X.K.X
    X.X.H.#...#.H.X.X
    X.XKX.XKXKX.XKX.X
    X..M#.......#M..X
    XXX.XXX#X#XXX.XXX
    X.....X.H.X.....X
    X.XBX.K.X.K.XBX.X
    XH....X...X....HX
    XXXXXXXXXXXXXXXXX`,
  },
];
