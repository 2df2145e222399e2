import type { Level } from '../types.ts';
import { byBombsLeft, byTime } from './marks.ts';

/** Chapter 4: armoured monsters and moles. */
export const DEPTHS: readonly Level[] = [
  // Hard hats
  {
    bombs: 30,
    marks: byTime(80, 65),
    board: `
    XXXXXXXXXXXXXXX
    XXXXXXX.XXXXXXX
    XXXXX..A..XXXXX
    XXX...XXX...XXX
    XX..XXXXXXX..XX
    XX.XXXXXXXXX.XX
    XX.X..AXA..X.XX
    XX.X.XXXXX.X.XX
    XX#X#XXXXX#X#XX
    X.............X
    X.X.X.X.X.X.X.X
    X......P......X
    XXXKXXXXXXXKXXX
    XXX.#.#T#.#.XXX
    XXXXXXXXXXXXXXX`,
  },
  // Molehills
  {
    bombs: 32,
    marks: byTime(65, 45),
    board: `
    XXXXXXXXXXXXXXX
    XP...r...r....X
    X.XXX.XXX.XXX.X
    X.###.###.###.X
    X.#T#.#X#.#T#.X
    X.###.###.###.X
    X.XXX.XXX.XXX.X
    X......r......X
    XXX.XXX.XXX.XXX
    X##.###.###.##X
    XTX.#T#.#T#.XTX
    X##.###.###.##X
    XXX.XXX.XXX.XXX
    X..A...b...A..X
    X.XXXXX#XXXXX.X
    X...R.#H#.R...X
    XXXXXXXXXXXXXXX`,
  },
  // Double charge
  {
    bombs: 32,
    marks: byBombsLeft(10, 17),
    board: `
    XXXXXXXXXXXXXXXXX
    X.....X.H.X.....X
    X.XXX.K.A.K.XXX.X
    X..H..XX.XX..H..X
    XXXX#XXX.XXX#XXXX
    XX.....T.T.....XX
    XX.XKXKXXXKXKX.XX
    X..X.X.#.#.X.X..X
    X.XX.X.X.X.X.XX.X
    X.XXAXAXHXAXAXX.X
    X.XX.X.X.X.X.XX.X
    X.XX.X.#.#.X.XX.X
    X.XX.X.XXX.X.XX.X
    X..XKXKXXXKXKX..X
    XX...X..r..X...XX
    XXXX..rX.Xr..XXXX
    XXXXXX..P..XXXXXX
    XXXXXXXXXXXXXXXXX`,
  },
  // Crystal maze
  {
    bombs: 34,
    marks: byTime(80, 60),
    board: `
    XXXXXXXXXXXXXXX
    XP....#.......X
    X.###.#.##B##.X
    X.#.......#T#.X
    X.#.##S##.#.#.X
    X...#...#.....X
    X##.#.#.###.##X
    X.....#T..#...X
    X.#B#####.###.X
    X...#.....#A..X
    X##.#.###.#.##X
    X.....#M..#...X
    X.#####.###R#.X
    X.#T..#.......X
    X.###.#.#####.X
    XM..........H.X
    XXXXXXXXXXXXXXX`,
  },
  // The geode
  {
    bombs: 36,
    marks: byTime(100, 80),
    board: `
    XXXXXXXXXXXXXXXXX
    XXXXX...H...XXXXX
    XXX.T.XX.XX.T.XXX
    XXM.XX..b..XX.MXX
    XX.XX##X#X##XX.XX
    X..XR#.H.H.#RX..X
    X.XX#..X.X..#XX.X
    X.X##.XX.XX.##X.X
    X..K.AMXTXMA.K..X
    X.X##.XX.XX.##X.X
    X.XX#..X.X..#XX.X
    X..X##..M..##X..X
    XX.XX##X#X##XX.XX
    XX..XX..r..XX..XX
    XXX...XX.XX...XXX
    XXXXX...P...XXXXX
    XXXXXXXXXXXXXXXXX`,
  },
  // Heart of the mountain
  {
    bombs: 42,
    marks: byTime(90, 55),
    board: `
    XXXXXXXXXXXXXXXXX
    XXP...XXXXX...HXX
    X..XX..XXX..XX..X
    X.XXXXr...rXXXX.X
    X.#..XXX.XXX..#.X
    X.X.A.#...#.A.X.X
    X.X.X.X.X.X.X.X.X
    X.#...K.r.K...#.X
    X.XXX#XX.XX#XXX.X
    X..X.M.....M.X..X
    XX.#.X.X#X.X.#.XX
    XX..XH.#T#.HX..XX
    XXX..XKX#XKX..XXX
    XXXX..X.A.X..XXXX
    XXXXX.B.X.B.XXXXX
    XXXXX.X.X.X.XXXXX
    XXXXXM..T..MXXXXX
    XXXXXXXX.XXXXXXXX
    XXXXXXXXXXXXXXXXX`,
  },
];
