import {
  type Art,
  box,
  cutOut,
  disc,
  eye,
  line,
  oval,
  type Pen,
  shape,
} from '../../../stage/drawing/art.ts';
import { CREAM, GLASS, WALL, YELLOW } from '../art/palette.ts';

// There is no wooden crate among them, so that nobody tries to push one.

const CARD = { face: '#D9B98C', tape: '#F1DFC0' };
const TYRE = '#4A4A60';
const PALLET = '#A98259';

function parcel(pen: Pen, x: number, y: number, width: number, height: number): void {
  box(pen, CARD.face, x, y, width, height, 2.5);
  box(pen, CARD.tape, x + width / 2 - 3, y, 6, height / 2);
}

function pallet(pen: Pen): void {
  box(pen, PALLET, 2, 82, 96, 5, 2);
  for (const x of [4, 44, 84]) box(pen, PALLET, x, 85, 12, 8, 1);
}

export const forkliftArt: Art = cutOut((pen) => {
  shape(pen, GLASS, 'M22 54V22h24l10 32z');
  line(pen, WALL.top, 5, 'M22 54V20h24l11 34M68 12v68h30');
  box(pen, '#F5BE3A', 4, 50, 60, 30, [12, 6, 4, 6]);
  eye(pen, 53, 61, 6, 0.8, 0);
  parcel(pen, 73, 53, 25, 24);
  for (const x of [19, 51]) {
    disc(pen, TYRE, x, 81, 11);
    disc(pen, CREAM, x, 81, 4);
  }
});

export const rackArt: Art = cutOut((pen) => {
  parcel(pen, 13, 18, 30, 26);
  parcel(pen, 47, 26, 20, 18);
  box(pen, '#7FB59E', 71, 22, 16, 22, 3);
  parcel(pen, 52, 56, 34, 28);
  for (const x of [22, 39]) disc(pen, '#E59A7E', x, 76, 8);
  disc(pen, '#E59A7E', 30.5, 62, 8);
  line(pen, '#E08A4A', 5, 'M8 46h84M8 86h84');
  line(pen, WALL.rim, 6, 'M7 8v85M93 8v85');
});

export const drumsArt: Art = cutOut((pen) => {
  for (const [x, face, band] of [
    [8, '#6B9BD1', '#4E7DB5'],
    [52, '#D9806B', '#B8604D'],
  ] as const) {
    box(pen, face, x, 26, 40, 56, 5);
    line(pen, band, 4, `M${x} 28h40M${x} 46h40M${x} 64h40`);
    box(pen, CREAM, x + 13, 50, 14, 10, 2);
  }
  pallet(pen);
});

export const sacksArt: Art = cutOut((pen) => {
  for (const [x, y] of [
    [6, 60],
    [50, 60],
    [28, 38],
  ] as const) {
    box(pen, '#C9B48F', x, y, 44, 22, 9);
    box(pen, '#F3E7CC', x, y, 44, 18, 9);
    oval(pen, '#7FB59E', x + 22, y + 9, 8, 4.5);
  }
  pallet(pen);
});

export const trolleyArt: Art = cutOut((pen) => {
  parcel(pen, 36, 52, 44, 32);
  parcel(pen, 36, 26, 30, 24);
  line(pen, '#D9604F', 5, 'M16 10q14-2 15 12v64h54');
  disc(pen, TYRE, 28, 83, 11);
  disc(pen, CREAM, 28, 83, 4);
});

export const coneArt: Art = cutOut((pen) => {
  shape(pen, '#F58E4A', 'M47 22h6l17 58H30z', 3);
  shape(pen, CREAM, 'M38 46h24l4 14H34z');
  box(pen, '#D9702E', 18, 80, 64, 9, 4);
});

export const signArt: Art = cutOut((pen) => {
  line(pen, '#D9A521', 5, 'M40 30L30 88M60 30l10 58');
  shape(pen, YELLOW, 'M38 18h24l12 60H26z', 4);
  line(pen, TYRE, 6, 'M50 36v18M50 66v.5');
});
