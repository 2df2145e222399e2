import { type Art, box, cutOut, disc, eye, line, oval, shape } from '../../../stage/drawing/art.ts';
import { rosette } from '../../../stage/scenery/shapes.ts';
import { CLAY, COBALT, IRON, LEAF, SAFFRON, TIN } from '../art/palette.ts';

const SHUTTER = { face: '#5FA8A0', slat: '#43877F' };

export const windowArt: Art = cutOut((pen) => {
  box(pen, TIN, 22, 4, 56, 82, [28, 28, 0, 0]);
  box(pen, '#4A4670', 28, 10, 44, 74, [22, 22, 0, 0]);
  for (const x of [2, 78]) {
    box(pen, SHUTTER.face, x, 22, 20, 62, 3);
    for (let y = 31; y < 80; y += 9) line(pen, SHUTTER.slat, 2.5, `M${x + 5} ${y}h10`);
  }
  shape(pen, '#F2A65A', 'M37 58V44l9 7h8l9-7v14q4 8-3 14l4 12H36l4-12q-7-6-3-14z', 1.5);
  for (const x of [44, 56]) eye(pen, x, 60, 4, 0, 0.2);
  box(pen, CLAY.face, 14, 83, 72, 9, 3);
}, 3);

export const plateArt: Art = cutOut((pen) => {
  rosette(pen, COBALT, [50, 50], { count: 14, reach: 29, radius: 8 });
  disc(pen, TIN, 50, 50, 30);
  rosette(pen, '#7FA6DC', [50, 50], { count: 8, reach: 16, radius: 6 });
  disc(pen, SAFFRON, 50, 50, 8);
}, 3);

export const lanternArt: Art = cutOut((pen) => {
  line(pen, IRON.edge, 4, 'M18 8v36M18 16h42v14M18 38q22 0 22-22');
  shape(pen, '#FFE59A', 'M44 46h32l-6 34H50z');
  oval(pen, SAFFRON, 60, 65, 6, 9);
  line(pen, IRON.edge, 3.5, 'M44 46l6 34h20l6-34M60 80v8');
  shape(pen, IRON.edge, 'M40 46l20-17 20 17z', 2);
}, 3);

export const lemonsArt: Art = cutOut((pen) => {
  line(pen, '#8A5E35', 3.5, 'M6 18q44-4 84 34M34 21v30M66 35l-2 26');
  oval(pen, LEAF.dark, 20, 30, 15, 7, 120);
  oval(pen, LEAF.light, 50, 14, 15, 7, -25);
  oval(pen, LEAF.light, 50, 38, 14, 7, 100);
  oval(pen, LEAF.dark, 80, 30, 15, 7, -20);
  oval(pen, LEAF.light, 88, 60, 14, 7, 70);
  for (const [x, y] of [
    [32, 60],
    [64, 72],
  ] as const) {
    oval(pen, '#FBD84F', x, y, 12, 15);
    disc(pen, '#FBD84F', x, y + 15, 3.5);
    oval(pen, '#FFEFA3', x - 4, y - 4, 3, 5);
  }
}, 3);

export const swallowArt: Art = cutOut((pen) => {
  shape(pen, '#3A4675', 'M58 48Q46 22 18 18q14 16 20 34L8 62l22 2-14 16 30-16q30 4 38-18z', 1.5);
  disc(pen, '#3A4675', 74, 44, 11);
  shape(pen, TIN, 'M46 63q12-12 34-11-10 15-34 11z');
  shape(pen, SAFFRON, 'M84 41l10 3-10 4z');
  eye(pen, 76, 42, 4, 0.7, 0);
}, 3);
