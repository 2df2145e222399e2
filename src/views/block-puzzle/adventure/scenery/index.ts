import type { Extent } from '../../../../stage/board.ts';
import { chapterOf } from '../../../../engine/contract/adventure.ts';
import {
  type Art,
  box,
  cutOut,
  disc,
  line,
  oval,
  type Pen,
  shape,
} from '../../../../stage/drawing/art.ts';
import type { Scenery, Setting } from '../../../../stage/scenery.ts';
import { below, enterBoard } from '../../../../stage/scenery/shapes.ts';
import { ALARM, IRON, LEAF, SAFFRON, TIN } from '../../art/palette.ts';
import { radial } from '../../art/tile.ts';
import { sceneryOf as patio } from '../../scenery/index.ts';
import { type Place, PLACES } from '../art/places.ts';
import { barsArt, birdArt, brassArt } from '../art/things.ts';

const MARK = 'rgba(128, 110, 120, 0.22)';
const STONE = '#B79F78';

const checksArt: Art = (pen) => shape(pen, MARK, 'M50 30L70 50L50 70L30 50Z', 3);
const cloudArt: Art = (pen) =>
  shape(pen, MARK, 'M14 64a13 13 0 0 1 14-20a20 20 0 0 1 38-4a14 14 0 0 1 18 24z');
const starArt: Art = (pen) =>
  shape(pen, '#D9A441', 'M50 34Q52 48 66 50Q52 52 50 66Q48 52 34 50Q48 48 50 34');

const crate = (fruit: string): Art =>
  cutOut((pen) => {
    for (const x of [36, 64, 22, 50, 78]) {
      const y = x === 36 || x === 64 ? 32 : 48;
      disc(pen, fruit, x, y, 14);
      oval(pen, LEAF.dark, x + 4, y - 11, 6, 3, -25);
    }
    for (const y of [52, 72]) box(pen, '#D3A265', 5, y, 90, 17, 3);
    for (const x of [10, 80]) box(pen, '#A9773F', x, 50, 10, 41, 2);
  });

const belfryArt: Art = cutOut((pen) => {
  box(pen, STONE, 4, 0, 92, 100, [46, 46, 3, 3]);
  box(pen, '#3C4A6B', 15, 10, 70, 82, [35, 35, 0, 0]);
  brassArt(pen);
});

const clockArt: Art = cutOut((pen) => {
  disc(pen, STONE, 50, 50, 42);
  disc(pen, TIN, 50, 50, 34);
  line(pen, IRON.edge, 5, 'M50 30V50L63 58');
  pen.translate(50, 50);
  radial(pen, 12, () => disc(pen, IRON.edge, 0, 28, 2));
});

const firework =
  (colour: string): Art =>
  (pen) => {
    pen.save();
    pen.translate(50, 50);
    radial(pen, 12, () => {
      line(pen, colour, 4, 'M0 14V34');
      disc(pen, SAFFRON, 0, 44, 3.5);
    });
    pen.restore();
  };

const lanternArt: Art = cutOut((pen) => {
  line(pen, IRON.edge, 3, 'M50 2V20');
  line(pen, SAFFRON, 5, 'M50 80V97');
  oval(pen, ALARM, 50, 50, 34, 30);
  oval(pen, '#F2862E', 50, 50, 20, 30);
  oval(pen, SAFFRON, 50, 50, 7, 30);
  for (const y of [17, 76]) box(pen, IRON.edge, 38, y, 24, 7, 2);
});

/** The chapters after the first, which is the solo game's own wall. */
const FURNISHINGS: readonly Omit<Scenery, 'ground'>[] = [
  {
    texture: [checksArt],
    props: [crate('#F2862E'), crate(SAFFRON), cutOut(barsArt), crate(ALARM)],
  },
  { texture: [cloudArt], props: [belfryArt, clockArt, birdArt] },
  {
    texture: [starArt],
    props: [firework('#E2558B'), lanternArt, firework('#1BA5A8'), firework('#F2862E')],
  },
];

/** What runs along the top of the board goes on to both edges of the screen. */
function paintTop(place: Place, pen: Pen, { screen, board }: Setting): Extent {
  if (!board) return screen;
  const { visible } = board;
  const copies = Math.ceil(enterBoard(pen, screen, board).width / visible.width / 2);
  for (let copy = -copies; copy <= copies; copy++) {
    place.drawTop(pen, { ...visible, left: visible.left + copy * visible.width });
  }
  return below(screen, board.top + board.width / visible.width);
}

const SCENERIES = [
  patio(),
  ...PLACES.slice(1).map((place, index): Scenery => ({
    ...FURNISHINGS[index]!,
    ground: { light: place.day.plaster, dark: place.night.plaster },
    paint: (pen, setting) => paintTop(place, pen, setting),
    isSeamless: true,
  })),
];

export const sceneryOf = (level: number): Scenery => SCENERIES[chapterOf(level)]!;
