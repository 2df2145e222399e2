import { type Art, cutOut, disc, line, oval, shape } from '../../../stage/drawing/art.ts';
import { mounted } from '../../../stage/maze/marks.ts';
import { BISCUIT, CAKE, CHERRY } from './palette.ts';

const CHIPS = [
  [-3, -11, 2.8],
  [10, -4, 3.2],
  [-11, 0, 3.2],
  [0, 0, 2],
  [3, 10, 3],
] as const;

function biscuit(radius: number): Art {
  return cutOut((pen) => {
    pen.translate(50, 50);
    pen.scale(radius / 20, radius / 20);
    disc(pen, BISCUIT.edge, 0, 1, 20);
    disc(pen, BISCUIT.face, 0, -1, 18);
    for (const [x, y, size] of CHIPS) disc(pen, BISCUIT.chip, x, y, size);
  });
}

export const biscuitArt = biscuit(18);
export const biscuitPortrait = biscuit(36);

export const cakeArt = mounted((pen) => {
  shape(pen, CAKE.cup, 'M20 56h60l-9 35H29z', 3);
  line(pen, CAKE.pleat, 4, 'M35 62l3 28M50 62v28M65 62l-3 28');
  for (const x of [24, 41, 59, 76]) disc(pen, CAKE.icing, x, 52, 13);
  oval(pen, CAKE.icing, 50, 42, 33, 16);
  oval(pen, CAKE.cream, 50, 32, 23, 12);
  disc(pen, CHERRY, 50, 16, 11);
  disc(pen, CAKE.cream, 46, 12, 3);
});
