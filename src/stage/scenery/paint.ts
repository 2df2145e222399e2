import type { Extent } from '../board.ts';
import { type Art, ART_SIZE, box, createCanvas, type Pen, SPILL } from '../drawing/art.ts';
import type { Scenery, Setting } from '../scenery.ts';
import { arrangeMarks, arrangeProps, dealOut, type Spot } from './arrange.ts';
import { grown } from './shapes.ts';

/** In units: the ground round a board has no marks, since a place may draw a walk there. */
const VERGE = 0.3;
/** A larger picture would take too long to encode. */
const MOST_PIXELS = 4_000_000;
/** How far things fade into the ground, so that the board stays the loudest thing on screen. */
const FADE = {
  light: { marks: 0.1, props: 0.14 },
  dark: { marks: 0.55, props: 0.42 },
};

/** Paints a place, with no prop on any part that is taken. */
export function paintScenery(
  scenery: Scenery,
  setting: Setting,
  taken: readonly Extent[],
): HTMLCanvasElement {
  const { screen, board, unit } = setting;
  const theme = setting.isDark ? 'dark' : 'light';
  const ground = scenery.ground[theme];
  const density = Math.min(
    devicePixelRatio,
    Math.sqrt(MOST_PIXELS / (screen.width * screen.height)),
  );
  const pen = createCanvas(Math.ceil(screen.width * density), Math.ceil(screen.height * density));
  pen.scale(pen.canvas.width / screen.width, pen.canvas.height / screen.height);
  box(pen, ground, 0, 0, screen.width, screen.height);
  pen.save();
  const areas = [scenery.paint?.(pen, setting) ?? screen].flat();
  pen.restore();

  const props = arrangeProps(areas, board ? [board, ...taken] : taken, unit);
  const bare = board && !scenery.isSeamless ? [grown(board, VERGE * unit), ...props] : props;
  pen.globalAlpha = 1 - FADE[theme].marks;
  const marks = arrangeMarks(areas, bare, unit);
  const inTurn = marks.map((_, index) => scenery.texture[index % scenery.texture.length]);
  stampAll(pen, marks, inTurn, (art, side) => spriteOf(art, side * density));
  pen.globalAlpha = 1;
  stampAll(pen, props, dealOut(scenery.props, props), (art, side) =>
    veiled(spriteOf(art, side * density), ground, FADE[theme].props),
  );
  return pen.canvas;
}

/** Draws each spot's art, which is rasterised once, for the first and largest spot that it has. */
function stampAll(
  pen: Pen,
  spots: readonly Spot[],
  arts: readonly (Art | undefined)[],
  rasterise: (art: Art, side: number) => Pen,
): void {
  const sprites = new Map<Art, Pen>();
  spots.forEach(({ left, top, width }, index) => {
    const art = arts[index];
    if (!art) return;
    if (!sprites.has(art)) sprites.set(art, rasterise(art, width));
    const spill = (width * SPILL) / ART_SIZE;
    const side = width + 2 * spill;
    pen.drawImage(sprites.get(art)!.canvas, left - spill, top - spill, side, side);
  });
}

function spriteOf(art: Art, side: number): Pen {
  const whole = Math.ceil((side * (ART_SIZE + 2 * SPILL)) / ART_SIZE);
  const pen = createCanvas(whole, whole);
  const scale = whole / (ART_SIZE + 2 * SPILL);
  pen.save();
  pen.setTransform(scale, 0, 0, scale, SPILL * scale, SPILL * scale);
  art(pen);
  pen.restore();
  return pen;
}

function veiled(sprite: Pen, colour: string, share: number): Pen {
  sprite.globalCompositeOperation = 'source-atop';
  sprite.globalAlpha = share;
  box(sprite, colour, 0, 0, sprite.canvas.width, sprite.canvas.height);
  return sprite;
}
