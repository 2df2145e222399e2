import {
  type Art,
  box,
  cutOut,
  disc,
  line,
  oval,
  type Pen,
  shape,
  variants,
} from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import {
  eachTile,
  fillWalls,
  type Ground,
  symbolAt,
  traceWalls,
} from '../../../stage/maze/walls.ts';
import { FLOOR, HOLE, LINEN, SHELF } from './palette.ts';

function jar(filling: string, lid: string): Art {
  return (pen) => {
    box(pen, filling, 29, 22, 42, 46, 11);
    box(pen, lid, 31, 12, 38, 13, 4);
    box(pen, '#D8C7B4', 38, 37, 24, 17, 4);
  };
}

/** In the dull tones of night, so that nothing on a shelf is taken for food. */
const STORES: readonly Art[] = [
  jar('#B5485C', '#D8C7B4'),
  jar('#C9953F', '#5F7FA8'),
  jar('#6E9A68', '#C7A46A'),
  function bottles(pen: Pen) {
    shape(pen, '#4F8F86', 'M33 8h8v16l8 10v32H25V34l8-10z', 2);
    shape(pen, '#B9B4CF', 'M61 22h8v10l7 8v26H54V40l7-8z', 2);
    box(pen, '#D8C7B4', 23, 42, 28, 13);
  },
  function bowls(pen: Pen) {
    box(pen, '#B9B4CF', 22, 44, 56, 24, [2, 2, 22, 22]);
    box(pen, '#7D96C4', 22, 32, 56, 18, [2, 2, 14, 14]);
    box(pen, '#C5CDE6', 22, 20, 56, 18, [2, 2, 14, 14]);
  },
  function teapot(pen: Pen) {
    line(pen, '#7D96C4', 7, 'M34 54Q20 52 18 34M68 34c20-2 18 24 0 24');
    box(pen, '#7D96C4', 28, 26, 46, 42, [22, 22, 12, 12]);
    box(pen, '#C5CDE6', 28, 45, 46, 7);
    disc(pen, '#C5CDE6', 51, 22, 6);
  },
  function sack(pen: Pen) {
    shape(pen, '#C4AD93', 'M38 12h24l-5 14q20 12 17 40H26q-3-28 17-40z', 3);
    line(pen, '#8A4A4A', 5, 'M40 27h20');
    line(pen, '#9C7F62', 3.5, 'M50 60V40m0 14l-7-7m7 7l7-7');
  },
];

export const storeArt = variants((kind: number) => cutOut(STORES[kind]!));

export const floorArt = variants((isLight: boolean): Art => (pen) => {
  box(pen, isLight ? FLOOR.light : FLOOR.dark, 0, 0, 100, 100);
});

/** The lair is the linen cupboard, where the sheets live. */
export const linenArt: Art = (pen) => {
  box(pen, LINEN.cloth, -14, -14, 128, 128);
  for (const at of [15, 65]) {
    box(pen, LINEN.weave, at, -14, 20, 128);
    box(pen, LINEN.weave, -14, at, 128, 20);
  }
};

export const curtainArt = cutOut((pen) => {
  for (let flap = 0; flap < 4; flap++) {
    box(pen, flap % 2 ? '#F8E3E6' : LINEN.curtain, flap * 31 - 12, 14, 31, 38, [0, 0, 15, 15]);
  }
  line(pen, SHELF.rim, 9, 'M-14 14h128');
});

/** A mouse hole that leads out to the left, or to the right. */
export const tunnelArt = variants((leadsRight: boolean): Art => (pen) => {
  if (leadsRight) pen.transform(-1, 0, 0, 1, 100, 0);
  box(pen, HOLE, -20, -6, 128, 108, [0, 54, 54, 0]);
  line(pen, LINEN.arrow, 9, 'M80 32L64 48l16 16');
});

const knotArt: Art = (pen) => {
  line(pen, SHELF.grain, 4, 'M30 34h26M44 52h26');
  oval(pen, SHELF.grain, 33, 52, 4, 2.5);
};

/** Moonlight through a window of four panes. */
function drawMoonlight(pen: Pen, { width, height }: Ground): void {
  pen.save();
  pen.transform(width / 100, 0, -width / 330, height / 100, 0, 0);
  for (const x of [36, 67]) for (const y of [10, 50]) box(pen, FLOOR.moon, x, y, 27, 36, 2);
  pen.restore();
}

/** What a room is made of. */
export interface Decor {
  readonly shelf: Readonly<Record<'side' | 'rim' | 'top', string>>;
  readonly floor: (isLight: boolean) => Art;
  /** What stands on a shelf, of seven kinds, and the mark of an empty one. */
  readonly store: (kind: number) => Art;
  readonly knot: Art;
}

const PANTRY: Decor = { shelf: SHELF, floor: floorArt, store: storeArt, knot: knotArt };

/** `isSmall` boards have their top and bottom shelves cut thin, and less clutter on the others. */
export function drawPantry(
  paint: Painter,
  pantry: Ground,
  isSmall: boolean,
  { shelf, floor, store, knot }: Decor = PANTRY,
): void {
  const { pen } = paint;
  const at = (x: number, y: number): string => symbolAt(pantry, x, y);
  eachTile(pantry, (x, y) => paint.stamp(floor((x + y) % 2 === 0), x, y));
  drawMoonlight(pen, pantry);
  eachTile(pantry, (x, y) => {
    if (at(x, y) === 'L') paint.stamp(linenArt, x, y);
    if (at(x, y) === '=') box(pen, LINEN.cloth, x - 0.14, y + 0.14, 1.28, 0.86);
    const isAtSide = x === 0 || x === pantry.width - 1;
    if (at(x, y) === 'T' && isAtSide) paint.stamp(tunnelArt(x > 0), x, y);
  });

  const shelves = traceWalls(pantry, (x, y) => at(x, y) === '#');
  fillWalls(pen, 'rgba(14, 12, 32, 0.4)', shelves, { inset: 0.1, radius: 0.26, down: 0.17 });
  fillWalls(pen, shelf.side, shelves, { inset: 0.1, radius: 0.24, down: 0.08 });
  fillWalls(pen, shelf.rim, shelves, { inset: 0.1, radius: 0.24, down: -0.07 });
  fillWalls(pen, shelf.top, shelves, { inset: 0.18, radius: 0.18, down: -0.07 });

  eachTile(pantry, (x, y) => {
    if (at(x, y) === '=') paint.stamp(curtainArt, x, y);
    if (at(x, y) !== '#' || (isSmall && (y === 0 || y === pantry.height - 1))) return;
    // Neighbours never hold the same thing.
    const kind = (3 * x + 2 * y) % STORES.length;
    paint.stamp(scatter(x, y) < (isSmall ? 0.24 : 0.42) ? store(kind) : knot, x, y);
  });
}
