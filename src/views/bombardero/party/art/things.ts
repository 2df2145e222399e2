import type { FindKind } from '../../../../games/bombardero/party/rules/types.ts';
import {
  type Art,
  box,
  disc,
  INK,
  line,
  shape,
  variants,
  WHITE,
} from '../../../../stage/drawing/art.ts';
import { mounted } from '../../../../stage/maze/marks.ts';
import { SEATS } from '../../../../stage/party/seats.ts';
import { drawBomb, star } from '../../art/bomb.ts';
import { BOMB, FLAME } from '../../art/palette.ts';

/** A bomb wears its owner's colour and sign. */
export const seatBombArt = variants((seat: number, stage: number, throbs: boolean) =>
  mounted((pen) => {
    const { main, light, sign } = SEATS[seat]!;
    drawBomb(pen, stage, main, light, throbs);
    pen.transform(0.46, 0, 0, 0.46, 27, 35);
    line(pen, INK, 16, sign);
    shape(pen, WHITE, sign);
  }),
);

const FIND_SIGNS: Readonly<Record<FindKind, Art>> = {
  bombs(pen) {
    line(pen, BOMB.cord, 5, 'M50 38q2-12 12-12');
    disc(pen, BOMB.iron, 48, 56, 22);
    line(pen, WHITE, 6, 'M38 56h20M48 46v20');
    star(pen, FLAME.outer, 66, 26, 9, 0);
  },
  reach(pen) {
    const arrows =
      'M50 20l11 14h-6v11h11v-6l14 11-14 11v-6H55v11h6L50 80 39 66h6V55H34v6L20 50l14-11v6h11V34h-6z';
    shape(pen, FLAME.outer, arrows, 2);
    disc(pen, FLAME.middle, 50, 50, 8);
  },
  speed(pen) {
    shape(pen, '#7440B8', 'M42 26h20v24l14 7q4 3 3 11H42z', 3);
    line(pen, INK, 6, 'M41 73h39');
    line(pen, '#7440B8', 5, 'M22 38h10M19 50h13M22 62h10');
  },
};

/** A find is a white card, which nothing else on the board is. */
export const findArt = variants((kind: FindKind) =>
  mounted((pen) => {
    box(pen, WHITE, 11, 11, 78, 78, 20);
    FIND_SIGNS[kind](pen);
  }),
);
