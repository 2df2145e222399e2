import { type Art, box, cutOut, disc, eye, line, oval, shape } from '../../../stage/drawing/art.ts';
import { BEDROCK, FLAME, HORN, MINER, ROCKS, SAND, TIMBER } from '../art/palette.ts';

const [SANDSTONE, GRANITE] = ROCKS;
const STEEL = { face: '#8F9AB6', dark: '#59627E', light: '#C3C9DA' };

export const cartArt: Art = cutOut((pen) => {
  for (const x of [4, 26, 48, 70, 88]) box(pen, TIMBER.face, x, 88, 10, 6, 2);
  line(pen, STEEL.dark, 4, 'M0 87h100');
  shape(pen, SANDSTONE.top, 'M20 38l6-16 16-2 8 18zM56 38l8-18 14 4 4 14z', 3);
  shape(pen, MINER.helmet, 'M40 38l4-22 14-3 8 25z', 3);
  shape(pen, STEEL.face, 'M14 42h72l-8 30H22z', 3);
  box(pen, STEEL.light, 7, 35, 86, 10, 4);
  for (const x of [32, 68]) {
    disc(pen, BEDROCK.top, x, 75, 11);
    disc(pen, STEEL.light, x, 75, 4);
    disc(pen, STEEL.dark, x, 54, 2.2);
  }
});

export const caveArt: Art = cutOut((pen) => {
  shape(pen, SANDSTONE.top, 'M2 88l6-44 20-26 36-6 26 24 8 52z', 3);
  shape(pen, SANDSTONE.facet, 'M14 42l17-19 30-5-10 14z', 2);
  box(pen, BEDROCK.side, 30, 44, 40, 47);
  line(pen, TIMBER.dark, 8, 'M29 46v42M71 46v42');
  line(pen, HORN, 9, 'M22 43h56');
  for (const x of [43, 57]) eye(pen, x, 68, 6, 0.5, 0);
});

export const crystalsArt: Art = cutOut((pen) => {
  shape(pen, '#8FD6D0', 'M34 80L12 48l2-16 16 6 16 36zM62 80l8-36 15-9 4 16-14 30z', 2);
  shape(pen, '#B99BEA', 'M38 80V28L51 8l13 20v52z', 2);
  shape(pen, '#9A78D6', 'M51 8l13 20v52H51z', 1);
  shape(pen, GRANITE.top, 'M12 90l12-16 24 4 26-5 14 17z', 3);
});

export const bouldersArt: Art = cutOut((pen) => {
  shape(pen, SANDSTONE.crack, 'M14 84l-2-34 22-26 32 4 14 28-4 28z', 4);
  shape(pen, SANDSTONE.top, 'M14 52l20-28 32 4 12 28-30 12z', 3);
  shape(pen, SANDSTONE.facet, 'M26 46l11-15 20 3-10 14z', 2);
  shape(pen, GRANITE.top, 'M60 88l4-18 20-4 10 22z', 3);
  shape(pen, GRANITE.facet, 'M68 74l14-3 3 7z', 2);
});

export const pickArt: Art = cutOut((pen) => {
  shape(pen, SAND.grit, 'M6 90q22-26 44-22t44 22z', 3);
  line(pen, TIMBER.face, 8, 'M36 78L62 16');
  shape(pen, STEEL.face, 'M28 14q38-14 62 28Q62 18 28 14z', 3);
  shape(pen, MINER.helmet, 'M58 82a16 17 0 0 1 32 0z', 1);
  line(pen, MINER.brim, 5, 'M54 83h40');
  disc(pen, MINER.lamp, 74, 73, 5);
});

export const lampPostArt: Art = cutOut((pen) => {
  line(pen, TIMBER.dark, 5, 'M30 34l18-20M68 14v16');
  line(pen, TIMBER.face, 8, 'M28 88V8M20 14h56');
  box(pen, '#FFE066', 57, 34, 22, 24, 7);
  shape(pen, FLAME.middle, 'M68 39q8 11 0 15-8-4 0-15z');
  shape(pen, TIMBER.dark, 'M63 27h10l8 8H55zM57 58h22v3H57z', 1.5);
  shape(pen, GRANITE.top, 'M12 92l6-12 20-2 10 14z', 3);
});

export const fossilArt: Art = cutOut((pen) => {
  shape(pen, '#DDBE8A', 'M14 40l24-22 40 6 12 34-20 26-46-4z', 4);
  oval(pen, HORN, 52, 51, 25, 24);
  line(pen, SAND.rail, 3.5, 'M52 51a4 4 0 0 1 7 3a10 10 0 0 1-19 0a16 16 0 0 1 28-13q8 12 2 24');
});
