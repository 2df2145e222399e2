import { type Direction, DX, DY } from '../../../engine/board/grid.ts';
import {
  type Art,
  box,
  disc,
  INK,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { mounted, stride } from '../../../stage/maze/marks.ts';
import { PRINTS, SHEET, TRANCE } from './palette.ts';

/** `waking` is still in trance, with the colour half drained from its sheet. */
export type TranceStage = 'none' | 'trance' | 'waking';

/** Stripes, spots, checks and a zigzag. */
const PATTERNS: readonly ((pen: Pen, colour: string) => void)[] = [
  (pen, colour) => [64, 82].forEach((y) => box(pen, colour, -10, y, 120, 9)),
  (pen, colour) => {
    for (let spot = 0; spot < 7; spot++) disc(pen, colour, 8 + spot * 14, spot % 2 ? 69 : 85, 7);
  },
  (pen, colour) => {
    for (let cell = 0; cell < 9; cell++)
      box(pen, colour, cell * 13 - 8, cell % 2 ? 65 : 78, 13, 13);
  },
  (pen, colour) => line(pen, colour, 9, `M-2 82${'l13-12 13 12'.repeat(4)}`),
];

/** A sheet over a head and two raised arms, with its hem trailing. */
function drape(trail: number, swing: number, armDrop: number): string {
  const [left, right] = [34 + armDrop + 5 * swing, 34 + armDrop - 5 * swing];
  return `M50 0C31 0 22 14 21 36L3 ${left}q-6 12 14 30Q16 80 ${8 - trail} 95
    q12-2 20-${8 + 2 * swing}l11 ${12 + 2 * swing}q8-2 14-11l13 ${10 - 2 * swing}q4-8 9-${11 - 2 * swing}
    L${92 - trail} 94Q84 80 83 ${right + 30}q20-18 14-30L79 36C78 14 69 0 50 0z`;
}

function hauntingFace(pen: Pen): void {
  for (const side of [-1, 1]) {
    oval(pen, INK, 50 + 12 * side, 32, 8, 11, -10 * side);
    disc(pen, WHITE, 52 + 12 * side, 29, 2.6);
  }
  oval(pen, INK, 50, 51, 5, 6);
}

function spellboundFace(pen: Pen): void {
  for (const x of [36, 64]) {
    disc(pen, TRANCE.eye, x, 36, 14);
    line(pen, INK, 3.4, `M${x} 36a2 2 0 0 1 4 0a5.5 5.5 0 0 1-11 0a8.5 8.5 0 0 1 17-1`);
  }
  oval(pen, INK, 50, 59, 6, 3.5);
}

const sheetArt = variants((print: number, heading: Direction, swing: number, stage: TranceStage) =>
  mounted(
    (pen) => {
      const aside = Math.abs(DX[heading]);
      const { cloth, fold } = stage === 'none' ? SHEET : TRANCE;
      stride(pen, heading, swing, stage === 'none' ? 1.12 : 1.04);
      shape(pen, cloth, drape(9 * aside, swing, stage === 'none' ? 0 : 16), 2);
      pen.globalCompositeOperation = 'source-atop';
      if (stage === 'waking') box(pen, SHEET.cloth, -10, -10, 120, 74);
      line(pen, fold, 4, 'M27 50q0 20-6 36M73 50q0 20 4 36');
      PATTERNS[print]!(pen, stage === 'none' ? PRINTS[print]! : fold);
      pen.translate(8 * aside, DY[heading] < 0 ? -12 : 2 * DY[heading]);
      if (stage === 'none') hauntingFace(pen);
      else spellboundFace(pen);
    },
    stage === 'none' ? INK : TRANCE.ring,
  ),
);

export function ghostArt(id: number, heading: Direction, swing: number, stage: TranceStage): Art {
  return sheetArt(id % PATTERNS.length, heading, swing, stage);
}
