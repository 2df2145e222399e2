import { type Direction, DX, DY } from '../../../../engine/board/grid.ts';
import type { Breed } from '../../../../games/bombardero/adventure/rules/types.ts';
import {
  type Art,
  box,
  disc,
  eye,
  INK,
  label,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../../stage/drawing/art.ts';
import { crossedEye, mounted, stride } from '../../../../stage/maze/marks.ts';
import { star } from '../../art/bomb.ts';
import { beatenMonsterArt, monsterArt } from '../../art/monster.ts';
import { FLAME, HORN, MINER } from '../../art/palette.ts';

/** `roused`: a hunter that hunts, or an armoured monster that has lost its armour. */
export type Temper = 'calm' | 'roused' | 'beaten';

export const STEEL = { plate: '#C9D0DE', shade: '#7E88A0' };
const HUNTER = { hide: '#F5921E', shade: '#B85A14' };
const BRUTE = { hide: '#2FA9B8', shade: '#1F7C8C' };
const MOLE = { hide: '#7A5C4E', shade: '#543C34', snout: '#FF9DB0' };

interface Pose {
  readonly swing: number;
  readonly temper: Temper;
  /** Where it looks: 1 to the side, and from −1 (away) to 1 (toward us). */
  readonly aside: number;
  readonly ahead: number;
}

function drawFeet(pen: Pen, colour: string, { swing, aside }: Pose): void {
  for (const side of [-1, 1]) {
    oval(pen, colour, 50 + side * (18 - 8 * swing * aside), 90 + 3 * swing * side, 13, 8);
  }
}

function drawEyes(pen: Pen, y: number, radius: number, { temper, aside, ahead }: Pose): void {
  for (const x of [36, 64]) {
    if (temper === 'beaten') crossedEye(pen, x, y, radius / 2);
    else eye(pen, x, y, radius, aside, ahead);
  }
}

/** Tall ears and a great nose. */
function drawHunter(pen: Pen, pose: Pose): void {
  drawFeet(pen, HUNTER.shade, pose);
  shape(pen, HUNTER.shade, 'M13 50L10 0l34 26zM87 50L90 0 56 26z', 3);
  shape(pen, HORN, 'M20 30l-2-16 13 10zM80 30l2-16-13 10z', 1);
  shape(pen, HUNTER.hide, 'M50 22q34 0 38 28l8 14-14 4Q72 88 50 88T18 68L4 64l8-14q4-28 38-28z', 1);
  pen.translate(8 * pose.aside, pose.ahead < 0 ? -8 : 0);
  drawEyes(pen, 45, 11, pose);
  line(pen, INK, 5, 'M24 31l21 8M76 31l-21 8');
  pen.translate(7 * pose.aside, 0);
  oval(pen, HORN, 50, 69, 21, 15);
  oval(pen, INK, 50, 62, 11, 8);
  if (pose.temper === 'roused') box(pen, HUNTER.shade, 43, 76, 14, 16, [2, 2, 7, 7]);
}

/** Square, in a riveted helmet with a spike; without it, bald and patched. */
function drawArmoured(pen: Pen, pose: Pose): void {
  drawFeet(pen, BRUTE.shade, pose);
  box(pen, BRUTE.shade, 10, 24, 80, 66, 22);
  box(pen, BRUTE.hide, 12, 22, 76, 61, 22);
  if (pose.temper === 'calm') {
    shape(pen, STEEL.shade, 'M41 10L50-8l9 18z', 2);
    box(pen, STEEL.plate, 8, 5, 84, 60, [40, 40, 4, 4]);
    box(pen, STEEL.shade, 3, 57, 94, 11, 5);
    for (const x of [16, 39, 61, 84]) disc(pen, WHITE, x, 62.5, 3);
    line(pen, WHITE, 5, 'M24 24q5-8 14-10');
    box(pen, INK, 18 + 5 * pose.aside, 31, 64, 23, 11);
  } else {
    line(pen, HORN, 8, 'M38 14l24 16M62 14L38 30');
  }
  pen.translate(5 * pose.aside, 0);
  drawEyes(pen, pose.temper === 'calm' ? 43 : 49, 10, pose);
  line(pen, INK, 5, 'M34 77h32');
  shape(pen, WHITE, 'M34 77l4-9 5 9zM66 77l-4-9-5 9z', 1);
}

/** A pear with spade paws and a pink snout. */
function drawMole(pen: Pen, pose: Pose): void {
  oval(pen, MOLE.shade, 50, 82, 40, 13);
  shape(pen, MOLE.hide, 'M50 10q30 0 33 46t-33 32Q14 102 17 56T50 10z');
  for (const side of [-1, 1]) {
    const [x, y] = [50 + 34 * side, 72 + 7 * pose.swing * side];
    line(pen, WHITE, 6, `M${x - 9} ${y}l-2 17M${x} ${y}v20M${x + 9} ${y}l2 17`);
    oval(pen, MOLE.snout, x, y, 15, 11);
  }
  pen.translate(7 * pose.aside, pose.ahead < 0 ? -7 : 0);
  drawEyes(pen, 37, 9.5, pose);
  pen.translate(6 * pose.aside, 0);
  box(pen, WHITE, 44, 58, 12, 13, 3);
  oval(pen, MOLE.snout, 50, 53, 13, 10);
}

const DRAWINGS = { hunter: drawHunter, armoured: drawArmoured, mole: drawMole };

const newBreedArt = variants(
  (breed: keyof typeof DRAWINGS, heading: Direction, swing: number, temper: Temper) =>
    mounted((pen) => {
      stride(pen, heading, swing);
      DRAWINGS[breed](pen, { swing, temper, aside: Math.abs(DX[heading]), ahead: DY[heading] });
    }),
);

export function breedArt(
  breed: Breed,
  temper: Temper = 'calm',
  { id, heading }: { id: number; heading: Direction } = { id: 0, heading: 'down' },
  swing: number = 0,
): Art {
  if (breed !== 'roamer') return newBreedArt(breed, heading, swing, temper);
  return temper === 'beaten' ? beatenMonsterArt(id) : monsterArt(id, heading, swing);
}

/** Over a hunter that has the scent. */
export const alarmArt = mounted((pen) => {
  disc(pen, WHITE, 50, 50, 24);
  label(pen, FLAME.outer, '!', 50, 50, 46);
});

/** Over a dazed monster: a star for each second that it will stand. */
export const dazeArt = variants((seconds: number) =>
  mounted((pen) => {
    for (let index = 0; index < seconds; index++) {
      star(pen, MINER.helmet, 50 + 24 * (index - (seconds - 1) / 2), 50, 13, 0);
    }
  }),
);
