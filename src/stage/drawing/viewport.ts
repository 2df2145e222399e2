import { signal } from '@preact/signals';
import type { Point, Size } from '../../engine/board/grid.ts';
import type { Extent } from '../board.ts';
import { device, reducesMotion } from '../preferences.ts';
import { Camera, type Framing } from './camera.ts';

/** In this time the camera covers two thirds of its way to the tile that it follows. */
const GLIDE_MS = 55;

/** Keeps a camera fitted to the element that a board is shown in. */
export class Viewport {
  readonly canZoom = signal(false);
  camera: Camera | undefined;
  readonly #pans: boolean;
  readonly #onChange: () => void;
  readonly #tileSize: (() => number | undefined) | undefined;
  #room: Size | undefined;
  #fitted = '';
  #basis: object | undefined;
  #followed: Point | undefined;
  #glidedAt = 0;
  #restored: Framing | undefined;
  #isZoomChosen = false;

  constructor(pans: boolean, onChange: () => void, tileSize?: () => number | undefined) {
    this.#pans = pans;
    this.#onChange = onChange;
    this.#tileSize = tileSize;
  }

  /** What a new camera must keep: a zoom, or the whole board where the player has asked for that. */
  get framing(): Framing | undefined {
    if (!this.camera) return this.#restored;
    const { centre, tileCss, isZoomed, canZoom, tileSize } = this.camera;
    const isKept = isZoomed || (canZoom && this.#isZoomChosen);
    return isKept ? { centre, tileCss, isZoomed, tileSize } : undefined;
  }

  /** Before the first frame: looks at the board as an earlier visit did. */
  restore(framing: Framing): void {
    this.#restored = framing;
    this.#isZoomChosen = true;
  }

  /** Watches the element's size. Returns the way to stop. */
  observe(element: HTMLElement, onResize: () => void): () => void {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      this.#room = width > 0 && height > 0 ? { width, height } : undefined;
      this.#basis = undefined;
      onResize();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /**
   * The camera for this frame; none while there is no room to draw in. The extent is not asked for
   * again while the room and a `basis` stay the same.
   */
  fit(extentIn: (room: Size) => Extent, basis?: object): Camera | undefined {
    const room = this.#room;
    if (!room) return undefined;
    const isRefitted = (!basis || basis !== this.#basis) && this.#refit(room, extentIn(room));
    this.#basis = basis;
    if (this.#followed) this.#glide(this.#followed, isRefitted || reducesMotion.peek());
    return this.camera;
  }

  follow(tile: Point): void {
    if (!this.#followed) this.#glidedAt = performance.now();
    this.#followed = tile;
    this.#onChange();
  }

  pan(byX: number, byY: number): void {
    this.#followed = undefined;
    this.camera?.pan(byX, byY);
    this.#onChange();
  }

  zoom(factor: number, anchor?: Point): void {
    this.#isZoomChosen = true;
    this.camera?.zoom(factor, anchor);
    this.#onChange();
  }

  /** Returns true if it took a new camera. */
  #refit(room: Size, extent: Extent): boolean {
    const { left, top, width, height } = extent;
    const tileSize = this.#tileSize?.();
    const pixelRatio = devicePixelRatio;
    const key = [room.width, room.height, pixelRatio, left, top, width, height, tileSize].join();
    if (key === this.#fitted) return false;
    this.#fitted = key;
    const byTouch = device.peek() === 'touch';
    const fit = { room, pixelRatio, extent, pans: this.#pans, byTouch, tileSize };
    // The player may have panned away from the cursor.
    if (!this.camera && this.#restored) this.#followed = undefined;
    this.camera = new Camera(fit, this.framing);
    this.canZoom.value = this.camera.canZoom;
    return true;
  }

  #glide(tile: Point, atOnce: boolean): void {
    const now = performance.now();
    const share = atOnce ? 1 : 1 - Math.exp((this.#glidedAt - now) / GLIDE_MS);
    this.#glidedAt = now;
    if (this.camera!.reveal(tile, share)) this.#followed = undefined;
    else this.#onChange();
  }
}
