import { type Direction, DX, DY } from '../../../../engine/board/grid.ts';
import { DOORS, KEYS, LOCKS, SYRUP } from '../../../../games/gloton/adventure/rules/board.ts';
import type { RoomDetail } from '../../../../games/gloton/adventure/rules/types.ts';
import {
  type Art,
  box,
  cutOut,
  disc,
  INK,
  line,
  shape,
  variants,
} from '../../../../stage/drawing/art.ts';
import type { Painter } from '../../../../stage/drawing/painter.ts';
import { mounted } from '../../../../stage/maze/marks.ts';
import { eachTile, fillWalls, traceWalls } from '../../../../stage/maze/walls.ts';

export const JAM = { edge: '#7C1740', pool: '#BC2A5C', gloss: '#F58BAE' };
export const METALS = ['#FFD45E', '#6FE0F0', '#FF9CD0'];
/** Round, square and three-cornered: the bow of a key, and the plate of its locks. */
const BOWS = ['M24 50a26 26 0 1 0 52 0a26 26 0 1 0-52 0', 'M27 27h46v46H27z', 'M50 18l31 54H19z'];

const ARROW = 'M-30-9H2v-19L36 0L2 28V9h-32z';

/** An arrow between two flaps, ajar the way that they swing. */
export const doorArt = variants((dir: Direction) =>
  cutOut((pen) => {
    pen.translate(50, 50);
    pen.rotate(Math.atan2(DY[dir], DX[dir]));
    line(pen, '#E8734A', 13, 'M-36-54l26 14M-36 54l26-14');
    shape(pen, INK, ARROW, 7);
    shape(pen, '#8FF0D8', ARROW, 3);
  }),
);

export const keyArt = variants((kind: number) =>
  mounted((pen) => {
    const metal = METALS[kind]!;
    line(pen, metal, 14, 'M50 50v44h20M50 75h16');
    pen.translate(0, -24);
    shape(pen, metal, BOWS[kind]!, 3);
    disc(pen, INK, 50, 52, 9);
  }),
);

export const lockArt = variants((kind: number) =>
  cutOut((pen) => {
    box(pen, METALS[kind]!, -4, -4, 108, 108, 14);
    box(pen, INK, 5, 5, 90, 90, 8);
    line(pen, '#8F8AA6', 8, 'M27 9v82M50 9v82M73 9v82');
    shape(pen, INK, BOWS[kind]!, 10);
    shape(pen, METALS[kind]!, BOWS[kind]!, 4);
    disc(pen, INK, 50, 47, 9);
    line(pen, INK, 8, 'M50 50v14');
  }),
);

const glossArt: Art = (pen) => {
  line(pen, JAM.gloss, 6, 'M16 30q5-12 17-13M62 84q8 3 16-3');
  disc(pen, JAM.gloss, 80, 26, 4);
};

export const syrupArt: Art = (pen) => {
  box(pen, JAM.edge, 2, 2, 96, 96, 36);
  box(pen, JAM.pool, 8, 6, 84, 84, 32);
  glossArt(pen);
};

/** The art of a door, a key or a lock; none for any other symbol. */
export function fittingArt(symbol: string): Art | undefined {
  if (KEYS.includes(symbol)) return keyArt(KEYS.indexOf(symbol));
  if (LOCKS.includes(symbol)) return lockArt(LOCKS.indexOf(symbol));
  return DOORS[symbol] && doorArt(DOORS[symbol]);
}

export function drawFittings(paint: Painter, room: RoomDetail): void {
  const { width, fittings } = room;
  const at = (x: number, y: number): string => fittings[y * width + x]!;
  const pools = traceWalls(room, (x, y) => x >= 0 && x < width && at(x, y) === SYRUP);
  fillWalls(paint.pen, JAM.edge, pools, { inset: 0.01, radius: 0.4 });
  fillWalls(paint.pen, JAM.pool, pools, { inset: 0.07, radius: 0.36, down: -0.02 });
  eachTile(room, (x, y) => {
    const art = at(x, y) === SYRUP ? glossArt : fittingArt(at(x, y));
    if (art) paint.stamp(art, x, y);
  });
}
