import type { Shape } from '../../../games/block-puzzle/rules/types.ts';
import {
  type Art,
  box,
  disc,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { ALARM, CLAY, COBALT, type Glaze, GLAZES, IRON, LEAF, SAFFRON, TIN } from './palette.ts';

/** Draws something several times, evenly turned about the origin. */
export function radial(pen: Pen, times: number, draw: () => void): void {
  for (let i = 0; i < times; i++) {
    draw();
    pen.rotate((2 * Math.PI) / times);
  }
}

/** Quarter discs, which join into whole ones where four tiles meet. */
function corners(pen: Pen, colour: string, radius: number): void {
  radial(pen, 4, () => disc(pen, colour, 47, 47, radius));
}

const orange: Art = (pen) => {
  corners(pen, TIN, 15);
  disc(pen, TIN, 0, 4, 30);
  disc(pen, '#F07A1A', 0, 4, 25);
  oval(pen, '#FFB060', -10, -3, 5, 8, 30);
  shape(pen, LEAF.dark, 'M0-18Q4-40 28-32Q22-12 0-18');
};

const waves: Art = (pen) => {
  for (const y of [-23, 2, 27]) {
    line(pen, y === 2 ? '#A9EEE6' : TIN, 8, `M-48 ${y}q12 10 24 0t24 0t24 0t24 0`);
  }
};

const sprig: Art = (pen) => {
  radial(pen, 4, () => {
    shape(pen, COBALT, 'M4 4Q34 4 35 35Q4 34 4 4');
    disc(pen, TIN, 0, 31, 5.5);
  });
  disc(pen, TIN, 0, 0, 9);
};

const sun: Art = (pen) => {
  radial(pen, 10, () => shape(pen, TIN, 'M-6-22L0-37L6-22Z', 1.5));
  disc(pen, TIN, 0, 0, 18);
  disc(pen, SAFFRON, 0, 0, 12);
};

const rosette: Art = (pen) => {
  corners(pen, SAFFRON, 17);
  radial(pen, 8, () => oval(pen, TIN, 0, -23, 7, 13));
  disc(pen, SAFFRON, 0, 0, 9);
};

/** The mocadoret, or little kerchief, of Valencian kitchens: half green and half white. */
const kerchief: Art = (pen) => {
  shape(pen, TIN, 'M-50-50H50L-50 50Z');
  shape(pen, GLAZES.square2.face, 'M-20-33L-7-20L-20-7L-33-20Z');
  shape(pen, TIN, 'M20 33L7 20L20 7L33 20Z');
};

const star: Art = (pen) => {
  corners(pen, '#C9A5E3', 14);
  radial(pen, 8, () => shape(pen, TIN, 'M0-36L25-11H-25Z', 1));
  disc(pen, TIN, 0, 0, 16);
  disc(pen, GLAZES.square3.face, 0, 0, 15);
  disc(pen, SAFFRON, 0, 0, 8);
};

const tulip: Art = (pen) => {
  line(pen, SAFFRON, 5, 'M0 6V34');
  shape(pen, SAFFRON, 'M0 35Q-28 36-33 12Q-8 12 0 35Q28 36 33 12Q8 12 0 35');
  shape(pen, TIN, 'M-20-29L-9-19L0-34L9-19L20-29Q24 7 0 8Q-24 7-20-29', 1.5);
};

const boat: Art = (pen) => {
  corners(pen, COBALT, 20);
  corners(pen, SAFFRON, 11);
  shape(pen, COBALT, 'M3-36Q26-18 26 8H3ZM-5-24V8H-25Z', 1);
  shape(pen, COBALT, 'M-31 16H31Q26 32 14 32H-14Q-26 32-31 16', 1);
  disc(pen, SAFFRON, 13, -4, 5);
};

const lozenge: Art = (pen) => {
  corners(pen, CLAY.edge, 16);
  shape(pen, TIN, 'M0-29L29 0L0 29L-29 0Z', 3);
  radial(pen, 4, () => disc(pen, COBALT, 0, 10, 6.5));
};

const MOTIFS: Readonly<Record<Shape, Art>> = {
  dot: orange,
  line2: waves,
  line3: sprig,
  line4: sun,
  line5: rosette,
  square2: kerchief,
  square3: star,
  corner3: tulip,
  corner5: boat,
  other: lozenge,
};

/** A slab whose lower edge shows its thickness. The motif is drawn about the middle of its face. */
function slab({ face, edge }: Glaze, motif: Art): Art {
  return (pen) => {
    box(pen, edge, 2, 2, 96, 97, 13);
    pen.save();
    box(pen, face, 3.5, 3, 93, 88, 12);
    pen.clip();
    pen.translate(50, 47);
    pen.scale(1, 0.95);
    motif(pen);
    pen.restore();
  };
}

const plate: Art = slab(IRON, (pen) => {
  line(pen, IRON.edge, 6, 'M-18 0L0-18M-11 11L11-11M0 18L18 0');
  radial(pen, 4, () => {
    disc(pen, IRON.edge, 31, 31, 9);
    disc(pen, IRON.light, 31, 31, 6);
  });
});

export const tileArt = variants((kind: Shape | 'obstacle'): Art => {
  if (kind === 'obstacle') return plate;
  return (pen) => {
    slab(GLAZES[kind], MOTIFS[kind])(pen);
    line(pen, 'rgba(255, 255, 255, 0.5)', 4, 'M10 26V19Q10 10 19 10H30');
  };
});

/** The bare clay that shows as a tile turns over. */
export const backArt: Art = slab(CLAY, (pen) => {
  line(pen, CLAY.edge, 6, 'M-28-22H28M-28 0H28M-28 22H28');
});

/** Where a block of the piece meets something. */
export const clashArt: Art = (pen) => {
  disc(pen, WHITE, 50, 48, 29);
  disc(pen, ALARM, 50, 48, 24);
  line(pen, WHITE, 8, 'M40 38L60 58M60 38L40 58');
};

export const sparkArt: Art = (pen) => {
  shape(pen, WHITE, 'M76 4Q78 20 94 22Q78 24 76 40Q74 24 58 22Q74 20 76 4', 1);
};
