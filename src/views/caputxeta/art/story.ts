import { type Art, box, disc, line, oval, type Pen } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import { basketArt, cottageArt, FULL_BASKET, put, skyLampArt } from './clearing.ts';
import { daylightOf } from './daylight.ts';
import { bedArt, broomArt, grannyArt, motherArt, wardrobeArt } from './family.ts';
import { fruitArt } from './fruit.ts';
import { emptyHandedArt, girlArt } from './girl.ts';
import { CREAM } from './palette.ts';
import { wolfArt } from './wolf.ts';
import { treeArt } from './wood.ts';

/** Each picture is this wide, and 100 high. */
export const SPAN = 180;

function outdoors(pen: Pen, level: number, lampX: number): void {
  const { sky, hill, path, isNight } = daylightOf(level);
  box(pen, sky, 0, 0, SPAN, 100);
  for (let star = 0; isNight && star < 30; star++) {
    disc(pen, CREAM, SPAN * scatter(star, 1), 50 * scatter(star, 2), 0.7);
  }
  put(pen, skyLampArt(isNight), lampX, 16, 22);
  for (let tree = 0; tree < 9; tree++) {
    const art = treeArt(tree % 3 === 1 ? 'oak' : 'pine', level);
    put(pen, art, tree * 22 + 2, 46 + 6 * scatter(tree, level), 34);
  }
  oval(pen, hill, 50, 90, 110, 32);
  oval(pen, hill, 150, 90, 90, 32);
  line(pen, path, 17, 'M-5 92Q60 80 100 88t90-4');
}

function indoors(pen: Pen): void {
  box(pen, '#F6DDB8', 0, 0, SPAN, 100);
  for (let x = 6; x < SPAN; x += 20) box(pen, '#F0CFA0', x, 0, 8, 76);
  box(pen, '#C08F5E', 0, 74, SPAN, 26);
  box(pen, CREAM, 0, 71, SPAN, 4);
  oval(pen, '#CF6247', 80, 90, 56, 7);
  box(pen, CREAM, 78, 8, 34, 30, 4);
  box(pen, daylightOf(14).sky, 81, 11, 28, 24, 2);
  line(pen, CREAM, 2, 'M95 10v26M80 23h30');
}

export const PICTURES = {
  errand(pen) {
    outdoors(pen, 1, 150);
    put(pen, cottageArt(false), 34, 48, 76);
    put(pen, motherArt, 72, 63, 56);
    put(pen, basketArt(FULL_BASKET), 102, 77, 28);
    put(pen, emptyHandedArt('left', 'merry'), 134, 72, 38);
  },
  stranger(pen) {
    outdoors(pen, 6, 60);
    put(pen, girlArt('right', 0, 'startled'), 48, 72, 38);
    put(pen, wolfArt('grey', 'left', 0), 106, 64, 54);
    put(pen, treeArt('oak', 5), 168, 50, 88);
  },
  spill(pen) {
    outdoors(pen, 7, 120);
    put(pen, emptyHandedArt('down', 'startled'), 30, 72, 38);
    put(pen, wolfArt('grey', 'right', 1), 146, 66, 50);
    put(pen, fruitArt('pear'), 48, 24, 17);
    put(pen, fruitArt('cherry'), 62, 52, 16);
    put(pen, fruitArt('grapes'), 98, 58, 17);
    put(pen, fruitArt('melon'), 70, 84, 18);
    put(pen, fruitArt('apple'), 96, 86, 16);
    pen.translate(80, 26);
    pen.rotate(2.6);
    put(pen, basketArt(0), 0, 0, 30);
  },
  bed(pen) {
    indoors(pen);
    put(pen, bedArt, 142, 58, 70);
    put(pen, broomArt, 54, 46, 44);
    put(pen, motherArt, 30, 62, 58);
    put(pen, girlArt('right', 0, 'startled'), 76, 73, 38);
  },
  wardrobe(pen) {
    indoors(pen);
    put(pen, wardrobeArt, 38, 50, 66);
    put(pen, grannyArt, 38, 60, 52);
    put(pen, girlArt('left', 0, 'merry'), 96, 74, 38);
    put(pen, wolfArt('grey', 'right', 1), 150, 68, 46);
  },
  ending(pen) {
    outdoors(pen, 20, 150);
    put(pen, wolfArt('black', 'left', 0), 168, 58, 17);
    put(pen, wolfArt('white', 'left', 0), 148, 56, 15);
    put(pen, cottageArt(true), 34, 46, 76);
    put(pen, grannyArt, 62, 66, 50);
    put(pen, basketArt(FULL_BASKET), 92, 78, 32);
    put(pen, emptyHandedArt('down', 'merry'), 124, 74, 36);
  },
} satisfies Record<string, Art>;
