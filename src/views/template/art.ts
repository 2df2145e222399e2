import { type Art, box, cutOut, disc, eye, shape, stacked } from '../../stage/drawing/art.ts';

export const floorArt: Art = (pen) => box(pen, '#E9DCC3', 0, 0, 100, 100);

export const wallArt = stacked(floorArt, (pen) => box(pen, '#6B5B7B', 2, 2, 96, 96, 14));

export const gemArt = cutOut((pen) => shape(pen, '#1F9E89', 'M50 22 76 46 50 78 24 46Z', 4));

export const walkerArt = cutOut((pen) => {
  disc(pen, '#E8743B', 50, 50, 34);
  eye(pen, 38, 46, 10);
  eye(pen, 62, 46, 10);
});
