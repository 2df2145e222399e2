import { type Direction, DX, DY, type Point } from '../../../../engine/board/grid.ts';
import {
  type Art,
  box,
  cutOut,
  INK,
  line,
  shape,
  variants,
  WHITE,
} from '../../../../stage/drawing/art.ts';
import type { Painter } from '../../../../stage/drawing/painter.ts';
import { SEATS } from '../../../../stage/party/seats.ts';

const BRICK = { mortar: '#4A3540', face: '#7A4A48', top: '#96605A' };

/** One tile of the closing wall. Its courses run on into the next. */
export const bricksArt: Art = (pen) => {
  box(pen, BRICK.mortar, 0, 0, 100, 100);
  const brick = (x: number, y: number, width: number, corners: number[]): void => {
    box(pen, BRICK.face, x, y, width, 42, corners);
    box(pen, BRICK.top, x, y, width, 12, [corners[0]!, corners[1]!, 0, 0]);
  };
  brick(4, 4, 92, [8, 8, 8, 8]);
  brick(0, 54, 46, [0, 8, 8, 0]);
  brick(54, 54, 46, [8, 0, 0, 8]);
};

const BANG = 'M50 4l11 26 27-12-12 26 22 12-26 8 8 28-25-16-16 22-5-27-28 3 19-22L6 32l29 0z';

/** Where a worm crashed, in its seat's colour. */
export const bangArt = variants((seat: number) =>
  cutOut((pen) => {
    shape(pen, INK, BANG, 5);
    shape(pen, WHITE, BANG);
    pen.translate(25, 25);
    pen.scale(0.5, 0.5);
    shape(pen, SEATS[seat]!.main, BANG, 3);
  }),
);

const arrowArt = variants((seat: number): Art => (pen) => {
  const arrow = 'M38 24l26 26-26 26';
  line(pen, INK, 28, arrow);
  line(pen, SEATS[seat]!.light, 16, arrow);
});

export function drawArrow(paint: Painter, seat: number, head: Point, dir: Direction): void {
  const turn = Math.atan2(DY[dir], DX[dir]);
  paint.stamp(arrowArt(seat), head.x + 1.05 * DX[dir], head.y + 1.05 * DY[dir], { turn });
}
