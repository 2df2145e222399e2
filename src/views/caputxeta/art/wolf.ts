import type { Direction } from '../../../engine/board/grid.ts';
import type { WolfColour } from '../../../games/caputxeta/rules/types.ts';
import {
  type Art,
  disc,
  INK,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { mounted, PALE_CARD, stride } from '../../../stage/maze/marks.ts';
import { GIRL, GOLD, WOLVES } from './palette.ts';

/** A right ear and its inside, from the ear's root: tall, wide, torn and folded. */
const EARS: Readonly<Record<WolfColour, readonly [string, string]>> = {
  grey: ['M-12 4L5-32 14 6z', 'M-3 0l7-17 4 18z'],
  brown: ['M-12 0Q4-20 31-21 30 2 12 14z', 'M1 1q8-11 21-13-1 10-12 18z'],
  black: ['M-12 2L4-22l5 10 13-12-6 32z', 'M0 0l5-8 5 2-1 8z'],
  white: ['M-12 4L-2-22l18-1 14 19-16-4v14z', 'M-3 1l4-14 7 1-1 14z'],
};

/** What tells one wolf from another. */
export interface Coat {
  readonly fur: string;
  readonly shade: string;
  readonly muzzle: string;
  /** Whose ears it has. */
  readonly ears: WolfColour;
  /** What it is mounted on. */
  readonly card: string;
}

export function coatOf(colour: WolfColour): Coat {
  return { ...WOLVES[colour], ears: colour, card: colour === 'black' ? PALE_CARD : INK };
}

function ear(pen: Pen, coat: Coat, x: number, y: number, side: number, shows = true): void {
  pen.save();
  pen.transform(side, 0, 0, 1, x, y);
  shape(pen, coat.shade, EARS[coat.ears][0], 2);
  if (shows) shape(pen, GIRL.cheek, EARS[coat.ears][1], 1);
  pen.restore();
}

/** A yellow eye under a brow that slopes toward the nose. */
function slyEye(pen: Pen, x: number, y: number, inward: number): void {
  oval(pen, GOLD, x, y, 8, 7.5);
  oval(pen, INK, x + inward, y + 1, 3.6, 5.2);
  line(pen, INK, 4, `M${x - 9 * inward} ${y - 10}l${18 * inward} 6`);
}

/** Its head, face on or from behind. */
export function wolfHead(pen: Pen, coat: Coat, isFromBehind: boolean = false): void {
  const { fur, shade, muzzle } = coat;
  for (const side of [-1, 1]) ear(pen, coat, 50 + 19 * side, 22, side, !isFromBehind);
  shape(pen, fur, 'M50 14q28 0 31 22l10 12-9 2 5 9Q70 70 50 70T13 59l5-9-9-2 10-12q3-22 31-22z', 1);
  if (isFromBehind) return line(pen, shade, 4, 'M36 46l7 9 7-9 7 9 7-9');
  shape(pen, WHITE, 'M38 66l4 13 5-11zM62 66l-4 13-5-11z', 1);
  oval(pen, muzzle, 50, 58, 19, 14);
  oval(pen, INK, 50, 53, 8, 6);
  line(pen, INK, 2.6, 'M38 62q6 6 12 0q6 6 12 0');
  slyEye(pen, 35, 39, 1);
  slyEye(pen, 65, 39, -1);
}

function inProfile(pen: Pen, coat: Coat, swing: number): void {
  const { fur, shade, muzzle } = coat;
  const tip = 30 + 5 * swing;
  shape(pen, shade, `M22 70Q-4 66 0 ${tip}Q20 ${tip + 8} 28 58z`, 2);
  line(pen, shade, 10, `M30 74l${8 * swing + 3} 18M60 74l${3 - 8 * swing} 18`);
  oval(pen, fur, 42, 66, 27, 17);
  line(pen, fur, 10, `M25 74l${-8 * swing - 2} 19M54 74l${8 * swing} 19`);
  ear(pen, coat, 68, 22, 1);
  ear(pen, coat, 46, 24, -1);
  shape(pen, fur, 'M58 16q20 0 24 18l20 7v14L66 68 34 62l5-7-10-3 7-10q0-26 22-26z', 1);
  shape(pen, muzzle, 'M62 54q10-12 40-11v10Q90 68 68 67z', 1);
  shape(pen, WHITE, 'M76 56l4 11 5-11zM87 55l3 9 4-10z', 1);
  line(pen, INK, 3, 'M66 52q8 7 32 1');
  oval(pen, INK, 101, 42, 7, 6);
  slyEye(pen, 66, 36, 1);
}

function faceOn(pen: Pen, coat: Coat, isFromBehind: boolean, swing: number): void {
  const { fur, shade, muzzle } = coat;
  if (!isFromBehind) oval(pen, shade, 78, 72, 9, 18, 40 + 12 * swing);
  for (const side of [-1, 1]) oval(pen, shade, 50 + 14 * side, 91 + 4 * swing * side, 9, 8);
  oval(pen, fur, 50, 73, 23, 18);
  wolfHead(pen, coat, isFromBehind);
  if (!isFromBehind) return;
  oval(pen, shade, 50 + 5 * swing, 82, 9, 17, -20 * swing);
  disc(pen, muzzle, 50 + 9 * swing, 93, 6.5);
}

export function wolfIn(coat: Coat, heading: Direction, swing: number): Art {
  return mounted((pen) => {
    stride(pen, heading, swing, 1.06);
    if (heading === 'left' || heading === 'right') inProfile(pen, coat, swing);
    else faceOn(pen, coat, heading === 'up', swing);
  }, coat.card);
}

export const wolfArt = variants((colour: WolfColour, heading: Direction, swing: number) =>
  wolfIn(coatOf(colour), heading, swing),
);

export function pawPrint(pen: Pen, colour: string): void {
  oval(pen, colour, 50, 63, 19, 15);
  for (const toe of [-3, -1, 1, 3]) {
    oval(pen, colour, 50 + 8 * toe, 30 + 1.6 * toe ** 2, 6.5, 9, 9 * toe);
  }
}

/** Where a wolf that is away will come back in. Just before, its head shows. */
export const denArt = variants((colour: WolfColour, isPeeking: boolean) => {
  const coat = coatOf(colour);
  return mounted((pen) => {
    if (!isPeeking) return pawPrint(pen, coat.fur);
    oval(pen, INK, 50, 72, 42, 20);
    pen.transform(0.9, 0, 0, 0.9, 5, 14);
    wolfHead(pen, coat);
  }, coat.card);
});
