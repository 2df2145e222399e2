import type { Point } from '../../engine/board/grid.ts';
import type { Extent } from '../board.ts';
import { around, EVERYWHERE, overlap } from './areas.ts';
import {
  ART_SIZE,
  canvasLosses,
  createCanvas,
  INK,
  SPILL,
  twoTone,
  WHITE,
  type Art,
  type Pen,
} from './art.ts';

/** How a stamp differs from its art. It turns and scales about the tile's centre. */
export interface Pose {
  readonly scale?: number;
  /** Further scales along one axis; −1 mirrors. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** In radians. */
  readonly turn?: number;
  readonly alpha?: number;
}

/** Art rasterised for one size of tile, in device pixels. */
export class Sprites {
  readonly tile: number;
  readonly margin: number;
  /** Of a sprite with its margins, in tiles. */
  readonly side: number;
  #made = new WeakMap<Art, HTMLCanvasElement>();
  #losses = canvasLosses.peek();

  constructor(tile: number) {
    this.tile = tile;
    this.margin = Math.ceil((tile * SPILL) / ART_SIZE);
    this.side = (tile + 2 * this.margin) / tile;
  }

  of(art: Art): HTMLCanvasElement {
    if (this.#losses !== canvasLosses.peek()) {
      this.#losses = canvasLosses.peek();
      this.#made = new WeakMap();
    }
    let sprite = this.#made.get(art);
    if (!sprite) {
      const pixels = this.tile + 2 * this.margin;
      const pen = createCanvas(pixels, pixels);
      const scale = this.tile / ART_SIZE;
      pen.setTransform(scale, 0, 0, scale, this.margin, this.margin);
      art(pen);
      sprite = pen.canvas;
      this.#made.set(art, sprite);
    }
    return sprite;
  }
}

/** Draws on a board's canvas, in tiles, and notes where: the next frame wipes only that. */
export class Painter {
  readonly drawnOn: Extent[] = [];
  readonly #pen: Pen;
  readonly #sprites: Sprites;
  readonly #needed: Extent;

  /**
   * `origin` is where the board's (0, 0) lies on the canvas, in whole device pixels. Stamps outside
   * the part that is `needed` are left out.
   */
  constructor(pen: Pen, sprites: Sprites, origin: Point, needed: Extent = EVERYWHERE) {
    this.#pen = pen;
    this.#sprites = sprites;
    this.#needed = needed;
    pen.setTransform(sprites.tile, 0, 0, sprites.tile, origin.x, origin.y);
    // Otherwise the least rounding error has a sprite resampled.
    pen.imageSmoothingEnabled = false;
  }

  /**
   * For shapes that are no sprite. One unit is one tile; the helpers of art.ts work with it. It may
   * draw anywhere, so the next frame wipes the whole canvas.
   */
  get pen(): Pen {
    return this.penWithin(EVERYWHERE);
  }

  /** The pen, for what is drawn in every frame. What strays from the area leaves a trail. */
  penWithin(area: Extent): Pen {
    this.drawnOn.push(area);
    return this.#pen;
  }

  /** Draws art on the tile whose top left is (x, y). */
  stamp(art: Art, x: number, y: number, pose?: Pose): void {
    if (pose) return this.#stampPosed(art, x, y, pose);
    const { tile, margin, side } = this.#sprites;
    // On whole pixels a sprite is copied, not resampled: sharper, and ten times cheaper.
    const left = (Math.round(x * tile) - margin) / tile;
    const top = (Math.round(y * tile) - margin) / tile;
    const area = { left, top, width: side, height: side };
    if (!overlap(area, this.#needed)) return;
    this.penWithin(area).drawImage(this.#sprites.of(art), left, top, side, side);
  }

  /** Whatever `draw` paints is this opaque. */
  faded<Result>(alpha: number, draw: () => Result): Result {
    const pen = this.#pen;
    pen.save();
    pen.globalAlpha *= alpha;
    const result = draw();
    pen.restore();
    return result;
  }

  /** The keyboard's cursor. */
  cursor(x: number, y: number, width: number = 1, height: number = 1): void {
    const area = { left: x - 0.1, top: y - 0.1, width: width + 0.2, height: height + 0.2 };
    const pen = this.penWithin(area);
    pen.beginPath();
    pen.roundRect(x + 0.04, y + 0.04, width - 0.08, height - 0.08, 0.2);
    twoTone(pen, [WHITE, 0.17], [INK, 0.085]);
  }

  #stampPosed(art: Art, x: number, y: number, pose: Pose): void {
    const { scale = 1, scaleX = 1, scaleY = 1, turn = 0, alpha = 1 } = pose;
    const { side } = this.#sprites;
    const stretch = Math.abs(scale) * Math.max(Math.abs(scaleX), Math.abs(scaleY));
    const tilt = Math.abs(Math.cos(turn)) + Math.abs(Math.sin(turn));
    const pen = this.penWithin(around(x + 0.5, y + 0.5, (side / 2) * stretch * tilt));
    pen.save();
    pen.imageSmoothingEnabled = true;
    pen.globalAlpha *= Math.max(0, Math.min(1, alpha));
    pen.translate(x + 0.5, y + 0.5);
    pen.rotate(turn);
    pen.scale(scale * scaleX, scale * scaleY);
    pen.drawImage(this.#sprites.of(art), -side / 2, -side / 2, side, side);
    pen.restore();
  }
}
