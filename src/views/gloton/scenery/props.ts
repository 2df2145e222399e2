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
import { CAKE, FLOOR, FUR, GOLD, SHELF } from '../art/palette.ts';

const LABEL = '#FFF3DD';
const CHINA = { blue: '#7D96C4', pale: '#EEF1FB' };

/** Things on a shelf of their own, whose top is at 78. */
function shelved(things: Art): Art {
  return cutOut((pen) => {
    for (const x of [14, 78]) shape(pen, SHELF.top, `M${x} 84h8v12q-8-2-8-12z`, 1);
    things(pen);
    box(pen, SHELF.rim, -4, 78, 108, 8, 3);
  }, 3);
}

function jar(pen: Pen, filling: string, lid: string, x: number, height: number): void {
  box(pen, filling, x, 78 - height, 28, height, [8, 8, 5, 5]);
  box(pen, lid, x + 1, 71 - height, 26, 9, 3);
  box(pen, LABEL, x + 6, 74 - height / 2, 16, 13, 3);
}

export const jamsArt = shelved((pen) => {
  jar(pen, '#C9506A', LABEL, 3, 38);
  jar(pen, '#E5AB45', CHINA.blue, 36, 52);
  jar(pen, '#7FAE72', '#D9B36E', 69, 32);
});

export const cheeseArt = shelved((pen) => {
  shape(pen, GOLD, 'M4 76V52l52-6v30z', 2);
  shape(pen, '#FFE79B', 'M4 50l36-18 16 13z', 2);
  for (const x of [15, 31, 46]) disc(pen, '#E5AB45', x, 58 + (x % 11), 4.5);
  line(pen, FUR.pink, 2.5, 'M90 74q12-4 6-18');
  oval(pen, '#A9A3BD', 79, 65, 14, 13);
  for (const x of [68, 87]) {
    disc(pen, '#A9A3BD', x, 48, 8);
    disc(pen, FUR.pink, x, 48, 4.5);
  }
  for (const x of [72, 82]) eye(pen, x, 61, 3.8, -1, 0);
  disc(pen, FUR.pink, 75, 68, 2.4);
});

export const teaArt = shelved((pen) => {
  line(pen, CHINA.blue, 6, 'M18 64Q5 62 4 44M52 44c18-2 16 24 0 24');
  box(pen, CHINA.blue, 13, 36, 44, 42, [22, 22, 12, 12]);
  box(pen, CHINA.pale, 13, 54, 44, 7);
  disc(pen, CHINA.pale, 35, 33, 5);
  box(pen, CAKE.cup, 73, 63, 24, 15, [2, 2, 10, 10]);
  box(pen, CAKE.icing, 73, 50, 24, 15, [2, 2, 10, 10]);
});

export const breadArt = shelved((pen) => {
  shape(pen, '#5C9E92', 'M76 14h6v20l9 12v30H67V46l9-12z', 2);
  box(pen, LABEL, 65, 52, 28, 14);
  box(pen, '#D99A55', 2, 48, 58, 30, [26, 26, 7, 7]);
  line(pen, '#F7DBA0', 4, 'M17 62l5-8M29 62l5-9M41 62l5-8');
});

export const windowArt: Art = cutOut((pen) => {
  box(pen, SHELF.rim, 12, 2, 76, 88, [38, 38, 3, 3]);
  box(pen, FLOOR.dark, 18, 8, 64, 78, [32, 32, 0, 0]);
  disc(pen, LABEL, 36, 33, 11);
  disc(pen, FLOOR.dark, 42, 29, 9);
  line(pen, GOLD, 3.4, 'M28 70h.1M41 62h.1M61 24h.1M71 40h.1M66 72h.1');
  line(pen, SHELF.rim, 4, 'M50 8v78M18 52h64');
  box(pen, SHELF.top, 5, 86, 90, 8, 3);
}, 3);

export const pansArt: Art = cutOut((pen) => {
  line(pen, SHELF.side, 5, 'M24 14v34');
  disc(pen, '#C9784A', 24, 64, 22);
  disc(pen, '#E59A66', 24, 64, 15);
  line(pen, '#9AA0B8', 4, 'M58 14v46');
  oval(pen, '#9AA0B8', 58, 66, 8, 10);
  line(pen, '#D9B36E', 3, 'M84 14v60');
  for (const y of [36, 54, 72]) oval(pen, LABEL, 82 + (y % 4) * 2, y, 10, 8.5);
  box(pen, SHELF.rim, 0, 8, 100, 8, 4);
}, 3);
