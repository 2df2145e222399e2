import { chapterOf } from '../../../engine/contract/adventure.ts';
import { type Art, box, cutOut, disc, line, oval, shape } from '../../../stage/drawing/art.ts';
import type { Scenery } from '../../../stage/scenery.ts';
import { fill, grown, rosette } from '../../../stage/scenery/shapes.ts';
import { stoneArt } from '../art/bed.ts';
import { LEAF } from '../art/palette.ts';
import { HARVEST } from '../art/vegetable.ts';
import { sceneryOf as vegetableGarden } from '../scenery/index.ts';
import { canArt, hedgehogArt, strawberriesArt, sunflowerArt } from '../scenery/props.ts';
import { POND } from './art/ground.ts';
import * as small from './art/places.ts';

function treeArt(shade: string, crown: string): Art {
  return cutOut((pen) => {
    box(pen, '#7F5A40', 43, 56, 14, 40, 5);
    rosette(pen, shade, [50, 40], { count: 7, reach: 21, radius: 17 });
    rosette(pen, crown, [47, 36], { count: 5, reach: 13, radius: 14 });
  });
}

const pondArt: Art = (pen) => {
  oval(pen, POND.bank, 50, 62, 48, 28);
  oval(pen, POND.face, 50, 65, 45, 24);
  line(pen, POND.ripple, 3, 'M40 70q6-5 12 0t12 0');
  line(pen, LEAF.dark, 3, 'M18 58L14 22M26 54l3-36');
  line(pen, '#7F5A40', 7, 'M15 30l-1-12M28 26l1-12');
};

const butterflyArt: Art = cutOut((pen) => {
  for (const side of [-1, 1]) {
    oval(pen, '#F7B92B', 50 + 16 * side, 42, 16, 12, -35 * side);
    oval(pen, '#F58E2E', 50 + 12 * side, 60, 11, 8, 35 * side);
  }
  line(pen, '#5B4636', 5, 'M50 36v28');
});

const logArt: Art = cutOut((pen) => {
  box(pen, '#7F5A40', 4, 42, 82, 36, 14);
  line(pen, '#A57D5A', 3, 'M16 52h30M30 66h34');
  oval(pen, '#EBCB9B', 82, 60, 13, 18);
  oval(pen, '#C9A27A', 82, 60, 6, 9);
});

const fountainArt: Art = cutOut((pen) => {
  shape(pen, '#8B91BA', 'M10 66h80l-10 24H20z', 3);
  oval(pen, POND.face, 50, 66, 38, 9);
  box(pen, '#B4B9D8', 44, 36, 12, 32, 5);
  line(pen, POND.ripple, 5, 'M50 36C46 6 24 14 22 52M50 36C54 6 76 14 78 52');
});

const topiaryArt: Art = cutOut((pen) => {
  line(pen, '#7F5A40', 6, 'M50 40v34');
  disc(pen, '#2F6B55', 50, 32, 27);
  disc(pen, '#4C9673', 46, 28, 20);
  shape(pen, '#D9814F', 'M34 72h32l-5 22H39z', 3);
});

/** A verge round the board, in a tone for each theme. */
function verge(light: string, dark: string): Scenery['paint'] {
  return (pen, { board, unit, isDark }) => {
    if (board) fill(pen, isDark ? dark : light, grown(board, 0.3 * unit), 0.4 * unit);
  };
}

const PLACES: readonly Scenery[] = [
  vegetableGarden(),
  {
    ground: { light: '#D3ECD0', dark: '#1E3332' },
    texture: [small.tuftArt('#9CCB96'), small.flowerArt('#FFFBF0'), small.tuftArt('#9CCB96')],
    props: [pondArt, treeArt(LEAF.dark, LEAF.light), butterflyArt, sunflowerArt, stoneArt(1)],
    paint: verge('#B5DFEF', '#21414F'),
  },
  {
    ground: { light: '#F1DDB4', dark: '#33281F' },
    texture: [small.leafArt('#E0B068', '#C99447'), small.leafArt('#DB9868', '#BF7847')],
    props: [
      treeArt('#B8562D', '#E08A3C'),
      cutOut(small.toadstoolArt),
      logArt,
      treeArt('#C98F2A', '#F2C14E'),
      hedgehogArt,
      HARVEST[2]!,
    ],
    paint: verge('#E3C48F', '#45352A'),
  },
  {
    ground: { light: '#DCD9EE', dark: '#211F38' },
    texture: [small.crumbsArt('#A9A5CC'), small.ivyArt, small.crumbsArt('#A9A5CC')],
    props: [fountainArt, topiaryArt, cutOut(small.lanternArt), strawberriesArt, canArt],
    paint: verge('#C3BFE0', '#2F2C4E'),
  },
];

export const sceneryOf = (level: number): Scenery => PLACES[chapterOf(level)]!;
