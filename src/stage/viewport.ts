import { signal } from '@preact/signals';
import type { Point, Size } from '../engine/grid.ts';
import type { Extent } from './board.ts';
import { Camera } from './camera.ts';
import { device } from './preferences.ts';

/** Keeps a camera fitted to the element that a board is shown in. */
export class Viewport {
  readonly canZoom = signal(false);
  camera: Camera | undefined;
  readonly #pans: boolean;
  readonly #onChange: () => void;
  #room: Size | undefined;
  #fitted = '';
  #followed: Point | undefined;

  constructor(pans: boolean, onChange: () => void) {
    this.#pans = pans;
    this.#onChange = onChange;
  }

  /** Watches the element's size. Returns the way to stop. */
  observe(element: HTMLElement, onResize: () => void): () => void {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      this.#room = width > 0 && height > 0 ? { width, height } : undefined;
      onResize();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /** The camera for this frame; none while there is no room to draw in. */
  fit(extentIn: (room: Size) => Extent): Camera | undefined {
    const room = this.#room;
    if (!room) return undefined;
    const extent = extentIn(room);
    const { left, top, width, height } = extent;
    const key = [room.width, room.height, devicePixelRatio, left, top, width, height].join();
    if (key !== this.#fitted) {
      this.#fitted = key;
      const byTouch = device.peek() === 'touch';
      const fit = { room, pixelRatio: devicePixelRatio, extent, pans: this.#pans, byTouch };
      this.camera = new Camera(fit, this.camera);
      this.canZoom.value = this.camera.canZoom;
    }
    if (this.#followed) this.camera!.reveal(this.#followed);
    this.#followed = undefined;
    return this.camera;
  }

  follow(tile: Point): void {
    this.#followed = tile;
    this.#onChange();
  }

  pan(byX: number, byY: number): void {
    this.camera?.pan(byX, byY);
    this.#onChange();
  }

  zoom(factor: number, anchor?: Point): void {
    this.camera?.zoom(factor, anchor);
    this.#onChange();
  }
}
