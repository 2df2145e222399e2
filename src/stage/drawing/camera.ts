import type { Point, Size } from '../../engine/board/grid.ts';
import type { Extent } from '../board.ts';
import { clamp, mix } from './motion.ts';

/** In CSS pixels: under this a finger cannot pick a tile, so a board that pans starts zoomed in. */
const FINGER_TILE = 28;
/** The same for a mouse, which can pick much smaller ones. */
const MOUSE_TILE = 16;
const LARGEST_ZOOMED_TILE = 64;
/** Tiles kept in view around the one that is followed. */
const LOOK_AHEAD = 2;

export interface Fit {
  /** In CSS pixels. */
  readonly room: Size;
  readonly pixelRatio: number;
  readonly extent: Extent;
  readonly pans: boolean;
  readonly byTouch: boolean;
  /** The player's setting, in CSS pixels. Without one, the board takes all the room. */
  readonly tileSize?: number;
}

/** Where a camera looks, and how closely. */
export interface Framing {
  readonly centre: Point;
  readonly tileCss: number;
  readonly isZoomed: boolean;
  /** The setting under which it was made. Another one starts afresh. */
  readonly tileSize?: number;
}

/** What a camera sees, in the terms of its getters. */
export interface Shot extends Pick<Camera, 'canvas' | 'origin' | 'visible' | 'tile' | 'tileCss'> {
  /** The same for shots that look the same. */
  readonly key: string;
}

/** Which part of a board is on screen, and how large. Tiles are whole device pixels. */
export class Camera implements Framing {
  readonly #fit: Fit;
  readonly #room: Size;
  readonly #fittedTile: number;
  /** In device pixels, with the fraction that a slow pinch builds up. */
  #zoom: number;
  #centre: Point;
  #shot: Shot | undefined;

  /** A camera that replaces another, after a resize or a reload, keeps looking at the same place. */
  constructor(fit: Fit, framing?: Framing) {
    const { room, pixelRatio, extent, tileSize } = fit;
    const previous = framing?.tileSize === tileSize ? framing : undefined;
    this.#fit = fit;
    this.#room = { width: room.width * pixelRatio, height: room.height * pixelRatio };
    const fitted = Math.min(this.#room.width / extent.width, this.#room.height / extent.height);
    this.#fittedTile = Math.max(
      1,
      Math.floor(Math.min(fitted, (tileSize ?? Infinity) * pixelRatio)),
    );
    this.#zoom = this.#fittedTile;
    this.#centre = { x: extent.left + extent.width / 2, y: extent.top + extent.height / 2 };
    if (!this.canZoom) return;
    if (previous && !previous.isZoomed) return;
    const wanted = tileSize ?? (fit.byTouch ? FINGER_TILE : MOUSE_TILE);
    const comfortable = Math.ceil(wanted * pixelRatio);
    this.#zoom = Math.max(this.#fittedTile, previous ? previous.tileCss * pixelRatio : comfortable);
    this.#lookAt(previous?.centre ?? this.#centre);
  }

  get centre(): Point {
    return this.#centre;
  }

  get canZoom(): boolean {
    const { pans, pixelRatio, tileSize } = this.#fit;
    const least = tileSize ? Math.floor(tileSize * pixelRatio) : FINGER_TILE * pixelRatio;
    return pans && this.#fittedTile < least;
  }

  get tileSize(): number | undefined {
    return this.#fit.tileSize;
  }

  get isZoomed(): boolean {
    return this.tile > this.#fittedTile;
  }

  /** A tile's side in device pixels. */
  get tile(): number {
    return Math.round(this.#zoom);
  }

  get tileCss(): number {
    return this.tile / this.#fit.pixelRatio;
  }

  /** The canvas, in device pixels: no larger than the board, since every pixel costs each frame. */
  get canvas(): Size {
    const { extent } = this.#fit;
    return {
      width: Math.max(1, Math.round(Math.min(this.#room.width, extent.width * this.tile))),
      height: Math.max(1, Math.round(Math.min(this.#room.height, extent.height * this.tile))),
    };
  }

  /** Where the board's (0, 0) lies on the canvas, in whole device pixels. */
  get origin(): Point {
    const { canvas, tile } = this;
    return {
      x: Math.round(canvas.width / 2 - this.#centre.x * tile),
      y: Math.round(canvas.height / 2 - this.#centre.y * tile),
    };
  }

  get visible(): Extent {
    const { canvas, origin, tile } = this;
    const size = { width: canvas.width / tile, height: canvas.height / tile };
    return { left: -origin.x / tile, top: -origin.y / tile, ...size };
  }

  /** Every frame asks, so it is worked out only after the camera has moved. */
  get shot(): Shot {
    if (this.#shot) return this.#shot;
    const { canvas, origin, visible, tile, tileCss } = this;
    const key = [canvas.width, canvas.height, origin.x, origin.y, tile, tileCss].join();
    return (this.#shot = { canvas, origin, visible, tile, tileCss, key });
  }

  /** Drags the board by CSS pixels. */
  pan(byX: number, byY: number): void {
    const { x, y } = this.#centre;
    this.#lookAt({ x: x - byX / this.tileCss, y: y - byY / this.tileCss });
  }

  /** Zooms so that the anchor, a place on the board, stays where it is on screen. */
  zoom(factor: number, anchor: Point = this.#centre): void {
    if (!this.canZoom) return;
    const before = this.tile;
    const largest = LARGEST_ZOOMED_TILE * this.#fit.pixelRatio;
    this.#zoom = clamp(this.#zoom * factor, this.#fittedTile, largest);
    const kept = before / this.tile;
    this.#lookAt({
      x: anchor.x + (this.#centre.x - anchor.x) * kept,
      y: anchor.y + (this.#centre.y - anchor.y) * kept,
    });
  }

  /**
   * Pans `share` of the least way that shows a tile with some room around it. Returns true once
   * there is no way left.
   */
  reveal(tile: Point, share: number = 1): boolean {
    const { width, height } = this.visible;
    const near = (centre: number, wanted: number, span: number): number => {
      const slack = Math.max(0, span / 2 - LOOK_AHEAD - 0.5);
      return clamp(centre, wanted + 0.5 - slack, wanted + 0.5 + slack);
    };
    const from = this.#centre;
    this.#lookAt({ x: near(from.x, tile.x, width), y: near(from.y, tile.y, height) });
    const to = this.#centre;
    if (share >= 1 || Math.hypot(to.x - from.x, to.y - from.y) * this.tile < 1) return true;
    this.#centre = { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
    return false;
  }

  #lookAt({ x, y }: Point): void {
    this.#shot = undefined;
    const { extent } = this.#fit;
    const halfWidth = this.canvas.width / this.tile / 2;
    const halfHeight = this.canvas.height / this.tile / 2;
    this.#centre = {
      x: clamp(x, extent.left + halfWidth, extent.left + extent.width - halfWidth),
      y: clamp(y, extent.top + halfHeight, extent.top + extent.height - halfHeight),
    };
  }
}
