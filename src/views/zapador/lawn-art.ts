import { box, disc, label, line, variants, WHITE, type Art, type Pen } from '../../stage/drawing/art.ts';
import { LAWN, NUMBERS, SAND } from './palette.ts';

/** Plain, with a tuft, or with daisies: `kind` is 0 to 2. */
export const grassArt = variants((isDark: boolean, kind: number): Art => (pen) => {
  box(pen, isDark ? LAWN.dark : LAWN.light, 0, 0, 100, 100);
  if (kind === 1) line(pen, '#6DB047', 5, 'M24 78l-6-13M32 78V60M40 78l6-13');
  if (kind === 2) {
    daisy(pen, 72, 30, 5.5);
    daisy(pen, 30, 68, 4);
  }
});

function daisy(pen: Pen, x: number, y: number, petal: number): void {
  for (let i = 0; i < 5; i++) {
    const angle = (i * 2 * Math.PI) / 5;
    disc(
      pen,
      WHITE,
      x + petal * 1.25 * Math.sin(angle),
      y - petal * 1.25 * Math.cos(angle),
      petal * 0.85,
    );
  }
  disc(pen, '#FFC93C', x, y, petal * 0.8);
}

export const sandArt = variants((isDark: boolean, hasGrains: boolean): Art => (pen) => {
  box(pen, isDark ? SAND.dark : SAND.light, 0, 0, 100, 100);
  if (!hasGrains) return;
  disc(pen, SAND.grain, 30, 62, 3.5);
  disc(pen, SAND.grain, 42, 72, 2.5);
  disc(pen, SAND.grain, 70, 36, 3);
});

/** The cut edge of the turf, lapping over an open tile from the sides where there is lawn. */
export const turfEdgeArt = variants(
  (up: boolean, right: boolean, down: boolean, left: boolean): Art =>
    (pen) => {
      if (up) box(pen, 'rgba(110, 76, 30, 0.2)', 0, 0, 100, 19);
      pen.translate(50, 50);
      [up, right, down, left].forEach((hasLawn, side) => {
        const depth = side === 0 ? 12.5 : 7;
        for (let x = -37.5; hasLawn && x < 50; x += 25) {
          box(pen, LAWN.edge, x - 12.5, -50, 25, depth, [0, 0, 12, 12]);
        }
        pen.rotate(Math.PI / 2);
      });
    },
);

export const numberArt = variants((count: number): Art => (pen) => {
  label(pen, NUMBERS[count - 1]!, String(count), 50, 53, 72);
});
