import type { Kit } from '../engine/contract.ts';
import type { Point } from '../engine/grid.ts';
import { createCanvas, type Pen } from './art.ts';
import type { Board, Frame } from './board.ts';
import type { Camera } from './camera.ts';
import type { Effects } from './effects.ts';
import { Painter, Sprites } from './painter.ts';
import { isDark } from './preferences.ts';

type Instant<K extends Kit> = Omit<Frame<K>, 'paint' | 'visible'>;

const NEVER_DRAWN = Symbol('never drawn');
const SHAKE_MS = 260;

/** The stack of canvases that a board is drawn on: its layers, and the main one on top. */
export class Surface<K extends Kit> {
  readonly element: HTMLElement = document.createElement('div');
  #pens: Pen[] = [];
  #keys: unknown[] = [];
  #sprites = new Sprites(1);
  #look = '';

  constructor() {
    this.element.className = 'surface';
  }

  /** Makes the next frame paint everything, as for a new board. */
  reset(): void {
    this.#look = '';
  }

  /** Returns true while the board or its effects need another frame. */
  draw(board: Board<K>, camera: Camera, instant: Instant<K>, effects: Effects): boolean {
    const layers = board.layers ?? [];
    const { visible, origin } = camera;
    this.#prepare(camera, layers.length + 1);
    const frameOn = (pen: Pen): Frame<K> => {
      pen.resetTransform();
      pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      return { ...instant, visible, paint: new Painter(pen, this.#sprites, origin) };
    };
    layers.forEach((layer, index) => {
      const key = layer.key(instant.sight);
      if (key === this.#keys[index]) return;
      this.#keys[index] = key;
      layer.draw(frameOn(this.#pens[index]!));
    });
    const stillKey = board.stillKey?.(instant.sight);
    if (stillKey !== undefined && stillKey === this.#keys.at(-1) && effects.isEmpty) return false;
    const pen = this.#pens.at(-1)!;
    const boardIsBusy = board.draw(frameOn(pen));
    const isBusy = effects.draw(pen, instant.now, visible, camera.tileCss) || boardIsBusy;
    this.#keys[layers.length] = isBusy ? NEVER_DRAWN : stillKey;
    return isBusy;
  }

  /** A pointer's place on the board, in tiles. */
  locate(camera: Camera, clientX: number, clientY: number): Point {
    const rect = this.element.getBoundingClientRect();
    const { left, top, width, height } = camera.visible;
    return {
      x: left + ((clientX - rect.left) / rect.width) * width,
      y: top + ((clientY - rect.top) / rect.height) * height,
    };
  }

  shake(strength: number): void {
    const offsets = [0, 1, -0.8, 0.5, -0.25, 0].map((share) => share * strength);
    const translate = offsets.map((offset) => `${offset}px ${offset / -2}px`);
    this.element.animate({ translate }, SHAKE_MS);
  }

  #prepare(camera: Camera, canvases: number): void {
    const { canvas, origin, tile, tileCss, visible } = camera;
    const { width, height } = canvas;
    const look = [width, height, origin.x, origin.y, tile, tileCss, isDark.peek()].join();
    if (look === this.#look) return;
    this.#look = look;
    this.#keys = Array.from({ length: canvases }, () => NEVER_DRAWN);
    if (this.#sprites.tile !== tile) this.#sprites = new Sprites(tile);

    const first = this.#pens[0]?.canvas;
    if (this.#pens.length !== canvases || first?.width !== width || first.height !== height) {
      this.#pens = Array.from({ length: canvases }, () => createCanvas(width, height));
      this.element.replaceChildren(...this.#pens.map((pen) => pen.canvas));
    }
    const { style, dataset } = this.element;
    style.width = `${visible.width * tileCss}px`;
    style.height = `${visible.height * tileCss}px`;
    style.borderRadius = `${Math.min(18, tileCss / 2.5)}px`;
    // Lets a program that drives the page find a tile: the place at the top left, and a tile's size.
    dataset.view = [visible.left, visible.top, tileCss].join(' ');
  }
}
