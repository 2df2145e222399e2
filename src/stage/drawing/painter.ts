import type { Point } from '../../engine/board/grid.ts';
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
  #made = new WeakMap<Art, HTMLCanvasElement>();
  #losses = canvasLosses.peek();

  constructor(tile: number) {
    this.tile = tile;
    this.margin = Math.ceil((tile * SPILL) / ART_SIZE);
  }

  of(art: Art): HTMLCanvasElement {
    if (this.#losses !== canvasLosses.peek()) {
      this.#losses = canvasLosses.peek();
      this.#made = new WeakMap();
    }
    let sprite = this.#made.get(art);
    if (!sprite) {
      const side = this.tile + 2 * this.margin;
      const pen = createCanvas(side, side);
      const scale = this.tile / ART_SIZE;
      pen.setTransform(scale, 0, 0, scale, this.margin, this.margin);
      art(pen);
      sprite = pen.canvas;
      this.#made.set(art, sprite);
    }
    return sprite;
  }
}

/** Draws on a board's canvas, in tiles. */
export class Painter {
  /** For shapes that are no sprite. One unit is one tile; the helpers of art.ts work with it. */
  readonly pen: Pen;
  readonly #sprites: Sprites;

  /** `origin` is where the board's (0, 0) lies on the canvas, in whole device pixels. */
  constructor(pen: Pen, sprites: Sprites, origin: Point) {
    this.pen = pen;
    this.#sprites = sprites;
    pen.setTransform(sprites.tile, 0, 0, sprites.tile, origin.x, origin.y);
  }

  /** Draws art on the tile whose top left is (x, y). */
  stamp(art: Art, x: number, y: number, pose?: Pose): void {
    const { pen } = this;
    const { tile, margin } = this.#sprites;
    const sprite = this.#sprites.of(art);
    const side = sprite.width / tile;
    if (!pose) {
      // On whole pixels a sprite is copied, not resampled: sharper, and several times cheaper.
      const left = (Math.round(x * tile) - margin) / tile;
      const top = (Math.round(y * tile) - margin) / tile;
      pen.drawImage(sprite, left, top, side, side);
      return;
    }
    const { scale = 1, scaleX = 1, scaleY = 1, turn = 0, alpha = 1 } = pose;
    pen.save();
    pen.globalAlpha *= Math.max(0, Math.min(1, alpha));
    pen.translate(x + 0.5, y + 0.5);
    pen.rotate(turn);
    pen.scale(scale * scaleX, scale * scaleY);
    pen.drawImage(sprite, -side / 2, -side / 2, side, side);
    pen.restore();
  }

  /** The keyboard's cursor. */
  cursor(x: number, y: number, width: number = 1, height: number = 1): void {
    const { pen } = this;
    pen.beginPath();
    pen.roundRect(x + 0.04, y + 0.04, width - 0.08, height - 0.08, 0.2);
    twoTone(pen, [WHITE, 0.17], [INK, 0.085]);
  }
}
