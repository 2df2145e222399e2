import type { Direction, Point } from '../../engine/board/grid.ts';
import type { Extent } from '../board.ts';
import { around } from '../drawing/areas.ts';
import {
  createCanvas,
  cutOut,
  disc,
  INK,
  line,
  shape,
  twoTone,
  variants,
  type Art,
  type Pen,
} from '../drawing/art.ts';
import type { Painter } from '../drawing/painter.ts';

/** The card for a character that is dark itself, or lives in the dark. */
export const PALE_CARD = '#F5EFE3';

const RIM = 3.2;
const RIM_COPIES = 8;

/** A character mounted on card, so that it shows on any ground at any size. */
export function mounted(art: Art, card: string = INK): Art {
  return cutOut((pen) => {
    const transform = pen.getTransform();
    const paper = createCanvas(pen.canvas.width, pen.canvas.height);
    paper.setTransform(transform);
    art(paper);
    const rim = RIM * Math.hypot(transform.c, transform.d);
    pen.resetTransform();
    for (let copy = 0; copy < RIM_COPIES; copy++) {
      const angle = (copy / RIM_COPIES) * 2 * Math.PI;
      pen.drawImage(paper.canvas, rim * Math.cos(angle), rim * Math.sin(angle));
    }
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = card;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.globalCompositeOperation = 'source-over';
    pen.drawImage(paper.canvas, 0, 0);
  });
}

/** Characters are drawn heading right. This mirrors one that heads left, and adds its waddle. */
export function stride(pen: Pen, heading: Direction, swing: number, scale: number = 1): void {
  pen.translate(50, 56 - 3 * Math.abs(swing));
  pen.scale(heading === 'left' ? -scale : scale, scale);
  pen.rotate(swing * 0.06);
  pen.translate(-50, -56);
}

/** On the board a character spills over its tile. This one fits its frame, for the screens. */
export function portrait(art: Art): Art {
  return (pen) => {
    pen.transform(0.87, 0, 0, 0.87, 6.5, 8);
    art(pen);
  };
}

export function crossedEye(pen: Pen, x: number, y: number, half: number): void {
  const across = 2 * half;
  const cross = `M${x - half} ${y - half}l${across} ${across}m0 ${-across}l${-across} ${across}`;
  line(pen, INK, half * 0.8, cross);
}

const glowArt = variants(
  (colour: string): Art =>
    (pen) =>
      disc(pen, colour, 50, 50, 75),
);

/** A disc of light under whoever is on a tile, as wide as a time ring. */
export function drawGlow(paint: Painter, { x, y }: Point, colour: string): void {
  paint.stamp(glowArt(colour), x, y);
}

/** A ring around a tile that runs out clockwise. */
export function drawTimeRing(paint: Painter, at: Point, share: number, colour: string): void {
  const pen = paint.penWithin(around(at.x + 0.5, at.y + 0.5, 0.86));
  pen.beginPath();
  pen.arc(at.x + 0.5, at.y + 0.5, 0.76, (1.5 - 2 * share) * Math.PI, 1.5 * Math.PI);
  pen.lineCap = 'round';
  twoTone(pen, [INK, 0.19], [colour, 0.11]);
}

/** Dims all but what is around a tile, so that the cause of a loss is plain. */
export function drawSpotlight(pen: Pen, visible: Extent, at: Point): void {
  pen.beginPath();
  pen.rect(visible.left - 1, visible.top - 1, visible.width + 2, visible.height + 2);
  pen.roundRect(at.x - 1.3, at.y - 1.3, 3.6, 3.6, 1.8);
  pen.fillStyle = 'rgba(29, 26, 36, 0.5)';
  pen.fill('evenodd');
}

export const heartArt: Art = cutOut((pen) => {
  shape(pen, '#E5484D', 'M50 86C8 58 8 22 31 20q13-1 19 15 6-16 19-15c23 2 23 38-19 66z', 4);
  line(pen, '#FFB3B0', 7, 'M24 40q1-9 9-9');
});
