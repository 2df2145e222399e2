import {
  type Art,
  box,
  disc,
  INK,
  label,
  line,
  oval,
  type Pen,
  SHADOW,
  shape,
  variants,
} from '../../../stage/drawing/art.ts';
import { clamp, mix, scatter } from '../../../stage/drawing/motion.ts';
import { HORIZON, type Layout } from '../layout.ts';
import { daylightOf } from './daylight.ts';
import { FRUIT_SHAPES } from './fruit.ts';
import { CREAM, GIRL, GOLD, STALK, WICKER } from './palette.ts';
import { treeArt } from './wood.ts';

/** The heap in a full basket, from the bottom up. */
const HEAP = [
  ['pear', 62, 43],
  ['cherry', 38, 42],
  ['grapes', 20, 44],
  ['melon', 79, 43],
  ['grapes', 50, 36],
  ['pear', 27, 29],
  ['cherry', 72, 28],
  ['melon', 41, 21],
  ['cherry', 58, 15],
] as const;

export const FULL_BASKET = HEAP.length;

/** Draws art of this size around a point. */
export function put(pen: Pen, art: Art, x: number, y: number, size: number): void {
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, x - size / 2, y - size / 2);
  art(pen);
  pen.restore();
}

export const basketArt = variants((fruits: number): Art => (pen) => {
  line(pen, WICKER.weave, 7, 'M14 54C10-10 90-10 86 54');
  oval(pen, WICKER.inside, 50, 53, 41, 9);
  for (const [kind, x, y] of HEAP.slice(0, fruits).reverse())
    put(pen, FRUIT_SHAPES[kind], x, y, 36);
  shape(pen, WICKER.face, 'M11 58h78l-8 27q-2 6-9 6H28q-7 0-9-6z', 1);
  line(pen, WICKER.weave, 2.5, 'M15 71h70M19 82h62M30 60l4 30M50 60v30M70 60l-4 30');
  box(pen, WICKER.weave, 5, 53, 90, 10, 5);
  shape(pen, WICKER.cloth, 'M20 54h32L36 76z', 2);
  for (const x of [29, 36, 43]) disc(pen, GIRL.hood, x, x === 36 ? 67 : 59, 2.6);
});

/** Grandmother's house. */
export const cottageArt = variants((isLit: boolean): Art => (pen) => {
  box(pen, '#9C6B57', 66, 12, 12, 26, 2);
  box(pen, isLit ? '#C9C0D8' : CREAM, 14, 46, 72, 48, 3);
  shape(pen, isLit ? '#8E4452' : '#CF6247', 'M6 50l22-28h44l22 28z', 4);
  box(pen, STALK, 24, 62, 20, 32, [10, 10, 0, 0]);
  box(pen, isLit ? GOLD : '#9ADCF7', 55, 62, 22, 19, 3);
  line(pen, STALK, 2.5, 'M66 62v19M55 71.5h22');
});

export const skyLampArt = variants((isMoon: boolean): Art => (pen) => {
  if (isMoon) return shape(pen, CREAM, 'M56 14a36 36 0 1 0 28 52 30 30 0 0 1-28-52z', 2);
  for (let ray = 0; ray < 10; ray++) {
    const angle = (ray * Math.PI) / 5;
    disc(pen, '#FFB43D', 50 + 35 * Math.cos(angle), 50 + 35 * Math.sin(angle), 11);
  }
  disc(pen, GOLD, 50, 50, 33);
  for (const x of [39, 61]) disc(pen, STALK, x, 46, 3.5);
  line(pen, STALK, 3, 'M42 58q8 7 16 0');
});

export const cloudArt: Art = (pen) => {
  pen.globalAlpha = 0.85;
  shape(pen, CREAM, 'M14 66a13 13 0 0 1 8-24 21 21 0 0 1 40-4 15 15 0 1 1 14 28z');
};

/** Moves the pen to the clearing's top left, and makes it draw in the scenery's units. */
function enter(pen: Pen, { clearing, unit }: Layout): { width: number; height: number } {
  pen.transform(unit, 0, 0, unit, clearing.left, clearing.top);
  return { width: clearing.width / unit, height: clearing.height / unit };
}

/** The sky tells the hour: the sun crosses it level by level, and then the moon comes out. */
export function drawClearing(pen: Pen, layout: Layout, level: number): void {
  const { sky, hill, path, hour, isNight } = daylightOf(level);
  pen.save();
  const { width, height } = enter(pen, layout);
  const horizon = layout.isBeside ? HORIZON.beside : HORIZON.above;
  box(pen, sky, 0, 0, width, height);
  pen.clip();
  for (let i = 0; i < (isNight ? 18 : 3); i++) {
    const [x, y] = [width * ((i * 0.382 + 0.1) % 1), 0.3 + scatter(i, 2) * (horizon - 1.4)];
    if (isNight) disc(pen, CREAM, x, y, 0.04 + 0.04 * scatter(i, 3));
    else put(pen, cloudArt, x, y + 0.2, 1.5);
  }
  const day = isNight ? 2.4 * (hour - 0.8) : hour / 0.8;
  const across = layout.isBeside ? mix(0.95, width - 0.95, day) : mix(7.4, 14.6, day);
  const up = mix(horizon - (layout.isBeside ? 1.5 : 0.9), 0.85, Math.sin(Math.PI * day));
  put(pen, skyLampArt(isNight), across, up, 1.5);

  box(pen, hill, 0, horizon, width, height);
  const home = layout.isBeside ? width / 2 + 0.3 : width - 2.2;
  oval(pen, hill, home, horizon + 0.3, 3.2, 0.8);
  oval(pen, hill, 1, horizon + 0.3, 3.6, 0.7);
  if (layout.isBeside) line(pen, path, 0.5, `M${home - 0.35} ${horizon + 0.5}c-2 1.5 2 2-.3 4.5`);
  put(pen, cottageArt(isNight), home, horizon - 0.35, 2.1);
  put(pen, treeArt('pine', level), layout.isBeside ? 0.5 : 1.4, horizon - 0.4, 1.4);
  if (layout.isBeside) put(pen, treeArt('flowering', level), width - 0.9, height - 0.9, 1.2);
  pen.restore();
}

/** The basket, filled by this share. */
export function drawBasket(pen: Pen, { basket, unit }: Layout, share: number): void {
  const fruits = share > 0 ? clamp(Math.floor(share * FULL_BASKET), 1, FULL_BASKET) : 0;
  oval(pen, SHADOW, basket.x, basket.y + 1.2 * unit, 1.15 * unit, 0.2 * unit);
  put(pen, basketArt(fruits), basket.x, basket.y, 2.9 * unit);
}

/** The gauge beside the basket. */
export function drawGauge(pen: Pen, layout: Layout, share: number, text: string): void {
  const { basket, unit, isBeside } = layout;
  const length = isBeside ? 300 : 480;
  pen.save();
  pen.transform(unit / 100, 0, 0, unit / 100, basket.x, basket.y);
  pen.translate(isBeside ? -length / 2 : 170, isBeside ? 165 : 62);
  box(pen, INK, 0, 0, length, 84, 42);
  box(pen, CREAM, 7, 7, length - 14, 70, 35);
  pen.clip();
  box(pen, '#FFC247', 7, 0, (length - 14) * Math.min(1, share), 84);
  label(pen, INK, text, length / 2, 42, isBeside ? 46 : 62);
  pen.restore();
}
