import { type Art, box, disc, line, oval, shape } from '../../../../stage/drawing/art.ts';
import { rosette } from '../../../../stage/scenery/shapes.ts';
import { seedlingArt } from '../../art/bed.ts';
import { LEAF, PLANK, SOIL } from '../../art/palette.ts';
import { HARVEST, lettuceArt } from '../../art/vegetable.ts';

/** A chapter's ground. Every floor is a mid tone, so that the black pill and the white one show. */
export interface Place {
  readonly floor: readonly [string, string];
  readonly path: string;
  /** Flat and without a shadow, so that none is taken for something to eat or avoid. */
  readonly litter: readonly Art[];
  readonly wall: { readonly face: string; readonly edge: string; readonly grain: Art };
  /** What lies about on the walls. */
  readonly trim: readonly Art[];
}

export function leafArt(colour: string, vein: string): Art {
  return (pen) => {
    shape(pen, colour, 'M24 74Q20 28 76 24Q80 74 24 74z', 2);
    line(pen, vein, 4, 'M18 80l42-40M38 61l-1-14M46 53l14 1');
  };
}

export function flowerArt(petals: string): Art {
  return (pen) => {
    rosette(pen, petals, [50, 46], { count: 5, reach: 13, radius: 10 });
    disc(pen, '#F7C948', 50, 46, 8);
  };
}

export function tuftArt(colour: string): Art {
  return (pen) => line(pen, colour, 6, 'M38 64l-7-15M50 64V42M62 64l7-15');
}

export function crumbsArt(colour: string): Art {
  return (pen) => {
    oval(pen, colour, 30, 36, 6, 4);
    oval(pen, colour, 66, 52, 4, 3);
    oval(pen, colour, 44, 72, 5, 3.5);
  };
}

export const toadstoolArt: Art = (pen) => {
  box(pen, '#FFF3D6', 40, 48, 20, 34, 8);
  shape(pen, '#C9452F', 'M18 52Q22 18 50 18T82 52z', 4);
  for (const x of [34, 52, 68]) disc(pen, '#FFF3D6', x, x === 52 ? 30 : 42, 5);
};

export const lanternArt: Art = (pen) => {
  line(pen, '#2E2A45', 5, 'M41 22a9 9 0 0 1 18 0');
  shape(pen, '#2E2A45', 'M30 34l20-12 20 12-5 46H35z', 4);
  shape(pen, '#FFDF80', 'M36 39h28l-4 35H40z', 1);
  oval(pen, '#FF9F43', 50, 60, 6, 10);
};

export const ivyArt: Art = (pen) => {
  line(pen, '#2F6B55', 4, 'M14 70q30-6 36-24t36-16');
  for (const x of [26, 52, 76]) {
    rosette(pen, '#4C9673', [x, 84 - 0.7 * x], { count: 3, reach: 7, radius: 8 });
  }
};

export const PLACES: readonly Place[] = [
  {
    floor: [SOIL.base, SOIL.ridge],
    path: '#D2AE80',
    litter: [
      crumbsArt(SOIL.crumb),
      crumbsArt(SOIL.grain),
      seedlingArt,
      (pen) => line(pen, SOIL.furrow, 6, 'M18 42q32-8 64 0M18 64q32-8 64 0'),
    ],
    wall: {
      face: PLANK.face,
      edge: PLANK.edge,
      grain: (pen) => line(pen, PLANK.top, 9, 'M16 26h44M44 62h40'),
    },
    trim: [lettuceArt, ...HARVEST.slice(0, 5)],
  },
  {
    floor: ['#86B85A', '#8FC062'],
    path: '#DCC894',
    litter: [tuftArt('#73A64B'), tuftArt('#A5D077'), crumbsArt('#A5D077')],
    wall: {
      face: '#3F8548',
      edge: '#2B6338',
      grain: (pen) => rosette(pen, LEAF.dark, [50, 44], { count: 3, reach: 19, radius: 15 }),
    },
    trim: [flowerArt('#FFFBF0'), flowerArt('#F9B9D0'), flowerArt('#C9B8F5')],
  },
  {
    floor: ['#5E7F5E', '#648664'],
    path: '#D3BC8B',
    litter: [leafArt('#71906A', '#5E7F5E'), tuftArt('#527252'), crumbsArt('#7A9A73')],
    wall: { face: '#C97835', edge: '#8F4E27', grain: leafArt('#DE9444', '#C97835') },
    trim: [toadstoolArt, leafArt('#F2C14E', '#B8742C'), leafArt('#A9432B', '#DE9444')],
  },
  {
    floor: ['#8389B3', '#8B91BA'],
    path: '#CFCBDF',
    litter: [
      (pen) => line(pen, '#757BA6', 4, 'M20 24l20 14-4 18 18 10'),
      (pen) => box(pen, '#969CC3', 14, 14, 72, 72, 14),
      crumbsArt('#757BA6'),
    ],
    wall: {
      face: '#4B4470',
      edge: '#322D50',
      grain: (pen) => {
        box(pen, '#5F5789', 10, 12, 52, 28, 6);
        box(pen, '#574F7F', 38, 48, 52, 28, 6);
      },
    },
    trim: [lanternArt, ivyArt],
  },
];
