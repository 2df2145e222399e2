import {
  type Art,
  box,
  cutOut,
  disc,
  eye,
  INK,
  line,
  oval,
  SHADOW,
  shape,
} from '../../../stage/drawing/art.ts';
import { put } from '../art/clearing.ts';
import { CREAM, GOLD, STALK } from '../art/palette.ts';
import { treeArt } from '../art/wood.ts';

type Tree = Parameters<typeof treeArt>[0];

/** A tall tree, with a smaller one before it. */
export function groveArt(tall: Tree, small: Tree, level: number): Art {
  return (pen) => {
    oval(pen, SHADOW, 50, 88, 42, 8);
    put(pen, treeArt(tall, level), 42, 50, 88);
    put(pen, treeArt(small, level), 78, 72, 44);
  };
}

export const toadstoolsArt: Art = cutOut((pen) => {
  box(pen, CREAM, 32, 52, 16, 34, 7);
  shape(pen, '#D9705A', 'M16 54a24 26 0 0 1 48 0z', 3);
  box(pen, CREAM, 68, 70, 10, 18, 5);
  shape(pen, '#E59A5C', 'M59 71a14 15 0 0 1 28 0z', 2);
  line(pen, CREAM, 7, 'M28 46h.1M41 36h.1M52 47h.1M73 64h.1');
});

export const rabbitArt: Art = cutOut((pen) => {
  disc(pen, CREAM, 78, 76, 8);
  oval(pen, '#D9BFA0', 56, 70, 23, 18);
  for (const x of [30, 44]) {
    oval(pen, '#D9BFA0', x, 28, 6, 17, x - 35);
    oval(pen, '#F2B5AE', x, 28, 2.6, 11, x - 35);
  }
  oval(pen, '#D9BFA0', 35, 53, 16, 14);
  eye(pen, 33, 50, 4.5, -0.6, 0);
  disc(pen, '#E58A8A', 20, 56, 2.8);
  oval(pen, CREAM, 42, 85, 10, 4);
});

export const owlArt: Art = cutOut((pen) => {
  shape(pen, STALK, 'M30 66h40l2 16 10 8H18l10-8z', 2);
  oval(pen, '#C99C68', 50, 66, 22, 6);
  shape(pen, '#9C7B62', 'M32 14l10 7h16l10-7v32a18 20 0 0 1-36 0z', 2);
  oval(pen, '#E8D3B4', 50, 53, 11, 12);
  for (const x of [41, 59]) {
    disc(pen, GOLD, x, 32, 8);
    disc(pen, INK, x, 32, 4);
  }
  shape(pen, '#E58A3D', 'M47 38h6l-3 7z', 1);
});
