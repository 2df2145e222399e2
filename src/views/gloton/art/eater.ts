import { type Direction, DX, DY } from '../../../engine/board/grid.ts';
import {
  box,
  disc,
  eye,
  INK,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { crossedEye, mounted, PALE_CARD, stride } from '../../../stage/maze/marks.ts';
import { FUR, MOUTH } from './palette.ts';

export type Mood = 'calm' | 'biting' | 'chewing' | 'dazed';

const TUFTS = 15;

function coat(pen: Pen, colour: string, y: number, radius: number): void {
  const at = (turns: number, reach: number): string => {
    const angle = (turns / TUFTS) * 2 * Math.PI;
    return `${50 + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
  };
  let outline = `M${at(0, radius)}`;
  for (let tuft = 0; tuft < TUFTS; tuft++) {
    outline += `Q${at(tuft + 0.2, radius + 6)} ${at(tuft + 0.75, radius + 7)}L${at(tuft + 1, radius)}`;
  }
  shape(pen, colour, outline, 1.5);
}

function face(pen: Pen, mood: Mood, gazeX: number, gazeY: number): void {
  const cheek = mood === 'chewing' ? 18 : 14;
  oval(pen, FUR.belly, 50, 66, 22, 18);
  for (const x of [31, 69]) disc(pen, FUR.belly, x, 63, cheek);
  for (const x of [36, 64]) {
    if (mood === 'dazed') crossedEye(pen, x, 41, 7);
    else eye(pen, x, 41, 13, gazeX, gazeY);
  }
  if (mood === 'biting') {
    oval(pen, MOUTH, 50, 71, 16, 14);
    oval(pen, FUR.pink, 50, 79, 9, 5);
    box(pen, WHITE, 42, 58, 16, 9, [0, 0, 3, 3]);
  } else if (mood === 'dazed') {
    oval(pen, MOUTH, 50, 71, 7, 8);
  } else {
    box(pen, MOUTH, 41, 65, 18, 13, [0, 0, 6, 6]);
    box(pen, WHITE, 43.5, 65, 13, 10, [0, 0, 3, 3]);
    line(pen, MOUTH, 3.5, 'M35 62q7 7 15 2q8 5 15-2');
  }
  oval(pen, INK, 50, 56, 5.5, 4);
}

/** A ball of fur with ears, cheeks and two front teeth. His face slides the way that he goes. */
export const eaterArt = variants((heading: Direction, swing: number, mood: Mood) =>
  mounted((pen) => {
    const [aside, ahead] = [Math.abs(DX[heading]), DY[heading]];
    stride(pen, heading, swing, 1.16);
    oval(pen, FUR.pink, 34 + 9 * swing * aside, 96 - 4 * swing, 12, 7);
    oval(pen, FUR.pink, 66 - 9 * swing * aside, 96 + 4 * swing, 12, 7);
    if (aside) disc(pen, FUR.belly, 4, 72, 10);
    for (const x of [22 + 5 * aside, 78 - 3 * aside]) {
      disc(pen, FUR.shade, x, 14, 15);
      disc(pen, FUR.pink, x, 14, 8.5);
    }
    coat(pen, FUR.shade, 54, 38);
    coat(pen, FUR.coat, 50, 36);
    pen.translate(11 * aside, ahead < 0 ? -13 : 2 * ahead);
    face(pen, mood, aside, ahead);
  }, PALE_CARD),
);
