import { signal } from '@preact/signals';

/** Art draws with a pen in a box from 0 to 100, and may spill over it by `SPILL` on each side. */
export type Pen = CanvasRenderingContext2D;
export type Art = (pen: Pen) => void;

export const ART_SIZE = 100;
export const SPILL = 25;

export const INK = '#2A2433';
export const WHITE = '#FFFFFF';
export const SHADOW = 'rgba(42, 36, 51, 0.28)';
export const FONT = 'Nunito, ui-rounded, system-ui, sans-serif';

export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  oval(pen, colour, x, y, radius, radius);
}

export function oval(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  degrees: number = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, (degrees * Math.PI) / 180, 0, 2 * Math.PI);
  pen.fill();
}

/** A rectangle with rounded corners: one radius, or four from the top left, clockwise. */
export function box(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** Fills an SVG path. `rounding` grows it by that much, which softens its corners. */
export function shape(pen: Pen, colour: string, path: string, rounding: number = 0): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
  if (rounding > 0) line(pen, colour, 2 * rounding, path);
}

/** Strokes an SVG path, with round ends. */
export function line(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

/** Writes text centred on a point. */
export function label(
  pen: Pen,
  colour: string,
  text: string,
  x: number,
  y: number,
  size: number,
): void {
  pen.fillStyle = colour;
  pen.font = `900 ${size}px ${FONT}`;
  pen.textAlign = 'center';
  pen.fillText(text, x, y + size * 0.35);
}

/** An eye that looks along `gazeX` and `gazeY`, each from −1 to 1. */
export function eye(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  gazeX: number = 0,
  gazeY: number = 0,
): void {
  const pupilX = x + gazeX * radius * 0.36;
  const pupilY = y + gazeY * radius * 0.36;
  disc(pen, WHITE, x, y, radius);
  disc(pen, INK, pupilX, pupilY, radius * 0.58);
  disc(pen, WHITE, pupilX - radius * 0.2, pupilY - radius * 0.22, radius * 0.17);
}

/** The page's background in the present theme, for a canvas that is not transparent. */
export function paperColour(): string {
  return getComputedStyle(document.documentElement).backgroundColor;
}

/**
 * Counts the canvases that the browser has given back blank, as it does when its graphics process
 * has crashed. Whatever keeps a picture paints it again when this changes.
 */
export const canvasLosses = signal(0);

function countLoss(): void {
  canvasLosses.value++;
}

/** A canvas's pen. Every canvas gets it here, so that no loss goes unheard. */
export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  canvas.addEventListener('contextrestored', countLoss);
  return canvas.getContext('2d', settings)!;
}

export function createCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return penOf(canvas, settings);
}

type Stroke = readonly [colour: string, width: number];

/** Strokes the current path twice, a thin line over a wide one, so that it shows on any ground. */
export function twoTone(pen: Pen, edge: Stroke, core: Stroke): void {
  for (const [colour, width] of [edge, core]) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}

let sparePaper: Pen | undefined;

/** A blank canvas. Making one costs more than drawing a sprite, so the last is used again. */
function takePaper({ width, height }: HTMLCanvasElement): Pen {
  const paper = sparePaper;
  sparePaper = undefined;
  const fits = paper?.canvas.width === width && paper.canvas.height === height;
  if (!fits) return createCanvas(width, height);
  paper.clearRect(0, 0, width, height);
  return paper;
}

/** The same art as one piece of paper, with the short hard shadow that all our toys cast. */
export function cutOut(art: Art, depth: number = 5): Art {
  return (pen) => {
    const transform = pen.getTransform();
    const paper = takePaper(pen.canvas);
    paper.save();
    paper.setTransform(transform);
    art(paper);
    paper.restore();
    pen.save();
    pen.resetTransform();
    pen.shadowColor = SHADOW;
    pen.shadowOffsetY = Math.max(1, Math.round(depth * Math.hypot(transform.c, transform.d)));
    pen.drawImage(paper.canvas, 0, 0);
    pen.restore();
    sparePaper = paper;
  };
}

/** Several pieces of art, one over the other. */
export function stacked(...arts: Art[]): Art {
  return (pen) => arts.forEach((art) => art(pen));
}

/** Art with variants. Equal arguments give the very same art, so each is rasterised once. */
export function variants<Args extends (string | number | boolean)[]>(
  make: (...args: Args) => Art,
): (...args: Args) => Art {
  const made = new Map<string, Art>();
  return (...args) => {
    const key = args.join();
    if (!made.has(key)) made.set(key, make(...args));
    return made.get(key)!;
  };
}

const turnedArts = new WeakMap<Art, (turn: number, scale: number) => Art>();

/**
 * Art turned and scaled about its centre. Each turn is a sprite of its own, so this is for a few
 * that last: stamping it is ten times cheaper than stamping in a pose.
 */
export function turned(art: Art, turn: number, scale: number = 1): Art {
  if (!turnedArts.has(art)) turnedArts.set(art, variants(turner(art)));
  return turnedArts.get(art)!(turn, scale);
}

function turner(art: Art) {
  const centre = ART_SIZE / 2;
  return (turn: number, scale: number): Art =>
    (pen) => {
      pen.translate(centre, centre);
      pen.rotate(turn);
      pen.scale(scale, scale);
      pen.translate(-centre, -centre);
      art(pen);
    };
}
