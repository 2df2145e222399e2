import {
  type Art,
  box,
  cutOut,
  disc,
  eye,
  INK,
  label,
  line,
  oval,
  shape,
  variants,
  WHITE,
} from '../../../../stage/drawing/art.ts';
import { rosette } from '../../../../stage/scenery/shapes.ts';
import { PILL_COLOURS, PLANK, WORM } from '../../art/palette.ts';

export const EARTH = { mound: '#7A5033', crumb: '#99693F', hole: '#2B1B17' };
export const BRASS = { face: '#FFD23F', rim: '#B9830C' };
export const UNRIPE = '#E4F2BC';

/** The ripe one is round and red. The others are smaller, square and pale. */
export const numberArt = variants((symbol: string, isRipe: boolean) =>
  cutOut((pen) => {
    if (isRipe) {
      disc(pen, WHITE, 50, 49, 55);
      disc(pen, PILL_COLOURS.red.rim, 50, 50, 47);
      disc(pen, PILL_COLOURS.red.face, 50, 47, 44);
    } else {
      box(pen, '#3F7A3A', 9, 9, 82, 82, 18);
      box(pen, UNRIPE, 15, 14, 70, 69, 13);
    }
    label(pen, isRipe ? WHITE : INK, symbol, 50, 49, isRipe ? 78 : 66);
  }),
);

/** Flat, since the worm may pass over it. */
export const shutBurrowArt: Art = (pen) => {
  disc(pen, EARTH.mound, 50, 50, 52);
  disc(pen, PLANK.face, 50, 50, 41);
  line(pen, PLANK.edge, 5, 'M36 14v72M64 14v72');
  line(pen, PLANK.nail, 9, 'M20 36h60M20 64h60');
};

/** Bright and flagged, so that it is found at a glance and never taken for a tunnel. */
export const openBurrowArt: Art = cutOut((pen) => {
  disc(pen, WHITE, 50, 50, 62);
  disc(pen, WORM.ring, 50, 50, 51);
  disc(pen, EARTH.hole, 50, 51, 42);
  line(pen, WHITE, 8, 'M38 76V24');
  shape(pen, BRASS.face, 'M44 26l30 13-30 13z', 3);
});

const MOUTH_SIGNS: Readonly<Record<string, readonly [colour: string, path: string]>> = {
  A: ['#FFD23F', 'M50 31l18 32H32z'],
  B: ['#8FDCFF', 'M36 36h28v28H36z'],
  C: ['#FFB3D1', 'M46 31h8v15h15v8H54v15h-8V54H31v-8h15z'],
  D: ['#FFFFFF', 'M56 31a20 20 0 1 0 12 28a17 17 0 0 1-12-28z'],
};

/** It is wider than the worm, which it hides as it goes in. Twins share a sign and a colour. */
export const mouthArt = variants((symbol: string) =>
  cutOut((pen) => {
    const [colour, sign] = MOUTH_SIGNS[symbol]!;
    rosette(pen, EARTH.crumb, [50, 50], { count: 9, reach: 47, radius: 15 });
    disc(pen, EARTH.mound, 50, 50, 52);
    disc(pen, colour, 50, 50, 44);
    disc(pen, EARTH.hole, 50, 50, 37);
    shape(pen, colour, sign, 2);
  }),
);

/** It heads right, and its legs swap with each stride. */
export const beetleArt = variants((stride: number) =>
  cutOut((pen) => {
    const swing = stride === 0 ? 9 : -9;
    for (const x of [24, 42, 60]) line(pen, INK, 6, `M${x + swing} 6L${x} 50L${x - swing} 94`);
    line(pen, INK, 7, 'M82 36q20-4 21 8M82 64q20 4 21-8');
    oval(pen, INK, 42, 50, 41, 35);
    oval(pen, '#4553B8', 41, 50, 35, 30);
    line(pen, '#93A4F5', 6, 'M22 36q12-9 28-6M22 64q12 9 28 6');
    line(pen, INK, 4, 'M6 50h66');
    oval(pen, INK, 74, 50, 17, 25);
    for (const y of [38, 62]) eye(pen, 76, y, 11, 1);
  }),
);

export const keyArt: Art = cutOut((pen) => {
  disc(pen, BRASS.face, 50, 50, 52);
  disc(pen, '#0F6E73', 50, 50, 44);
  disc(pen, BRASS.face, 32, 48, 17);
  disc(pen, '#0F6E73', 32, 48, 7);
  line(pen, BRASS.face, 10, 'M46 48h34v14M66 48v11');
});

/** It lies across the tile from left to right. */
export const shutGateArt: Art = cutOut((pen) => {
  box(pen, INK, 0, 12, 100, 76, 6);
  for (const x of [8, 41, 74]) box(pen, BRASS.face, x, 4, 18, 92, 9);
  box(pen, BRASS.rim, 0, 42, 100, 16);
});

/** The sill that its bars have sunk into. */
export const openGateArt: Art = (pen) => {
  box(pen, 'rgba(255, 243, 214, 0.4)', 0, 28, 100, 44);
  for (const x of [25, 75]) disc(pen, BRASS.face, x, 50, 11);
};
