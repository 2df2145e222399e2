import type { Point } from '../../engine/board/grid.ts';
import type { Kit } from '../../engine/contract/game.ts';
import type { Board, Frame } from '../board.ts';
import { isDark } from '../preferences.ts';
import { box, canvasLosses, createCanvas, paperColour, type Pen } from './art.ts';
import type { Camera } from './camera.ts';
import type { Effects } from './effects.ts';
import { Painter, Sprites } from './painter.ts';

type Instant<K extends Kit> = Omit<Frame<K>, 'paint' | 'visible'>;

/** Covers a canvas, in its own pixels, with what lies behind it. */
export type Underlay = (pen: Pen) => void;

const NEVER_DRAWN = Symbol('never drawn');
const SHAKE_MS = 260;

/** Asked for a "desktop site", Android calls itself Linux. Its touch screen gives it away. */
const MAY_BE_ANDROID = navigator.userAgent.includes('Linux') && navigator.maxTouchPoints > 0;

/**
 * A desynchronized canvas goes to the screen without waiting for the page: a press shows sooner,
 * and a frame costs a third. But these systems then show it while it is half drawn.
 */
export const CAN_DESYNCHRONIZE = !MAY_BE_ANDROID && !/Android|CrOS/.test(navigator.userAgent);

/**
 * The canvas that a board is drawn on. Its layers are kept off the page, each painted over a copy
 * of the one below: a browser pays for every canvas that it shows in every frame, changed or not.
 */
export class Surface<K extends Kit> {
  readonly element: HTMLElement = document.createElement('div');
  /** Drawn over the board, under its effects. It returns true while it needs another frame. */
  overlay: ((frame: Frame<K>) => boolean) | undefined;
  readonly #desynchronized: boolean;
  /** One for each layer, and last the one that is shown. */
  #pens: Pen[] = [];
  #keys: unknown[] = [];
  #sprites = new Sprites(1);
  #look = '';
  #paper = '';
  #underlay: Underlay | undefined;

  constructor(isLive: boolean) {
    this.element.className = 'surface';
    this.#desynchronized = isLive && CAN_DESYNCHRONIZE;
  }

  /** Makes the next frame paint everything, as for a new board. */
  reset(): void {
    this.#look = '';
  }

  /** What shows where the board paints nothing, in place of the page's paper. */
  setUnderlay(underlay: Underlay | undefined): void {
    if (underlay !== this.#underlay) this.reset();
    this.#underlay = underlay;
  }

  /** Returns true while the board or its effects need another frame. */
  draw(board: Board<K>, camera: Camera, instant: Instant<K>, effects: Effects): boolean {
    const layers = board.layers ?? [];
    const { visible, origin } = camera;
    this.#prepare(camera, layers.length + 1);
    const frameOn = (index: number): Frame<K> => {
      const paint = new Painter(this.#begin(index), this.#sprites, origin);
      return { ...instant, visible, paint };
    };
    layers.forEach((layer, index) => {
      const key = layer.key(instant.sight);
      if (key === this.#keys[index]) return;
      this.#keys.fill(NEVER_DRAWN, index)[index] = key;
      layer.draw(frameOn(index));
    });
    const stillKey = board.stillKey?.(instant.sight);
    if (stillKey !== undefined && stillKey === this.#keys.at(-1) && effects.isEmpty) return false;
    const pen = this.#pens.at(-1)!;
    const frame = frameOn(layers.length);
    const boardIsBusy = board.draw(frame);
    const overlayIsBusy = this.overlay?.(frame) ?? false;
    const isBusy =
      effects.draw(pen, instant.now, visible, camera.tileCss) || boardIsBusy || overlayIsBusy;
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

  /** One of the pens, its canvas covered with what lies below it. */
  #begin(index: number): Pen {
    const pen = this.#pens[index]!;
    const below = this.#pens[index - 1];
    pen.resetTransform();
    if (below) pen.drawImage(below.canvas, 0, 0);
    else if (this.#underlay) this.#underlay(pen);
    else box(pen, this.#paper, 0, 0, pen.canvas.width, pen.canvas.height);
    return pen;
  }

  #prepare(camera: Camera, canvases: number): void {
    const { canvas, origin, tile, tileCss, visible } = camera;
    const { width, height } = canvas;
    const fit = [width, height, origin.x, origin.y, tile, tileCss];
    const look = [...fit, isDark.peek(), canvasLosses.peek()].join();
    if (look === this.#look) return;
    this.#look = look;
    this.#paper = paperColour();
    this.#keys = Array.from({ length: canvases }, () => NEVER_DRAWN);
    if (this.#sprites.tile !== tile) this.#sprites = new Sprites(tile);

    const first = this.#pens[0]?.canvas;
    if (this.#pens.length !== canvases || first?.width !== width || first.height !== height) {
      const shown = createCanvas(width, height, {
        alpha: false,
        desynchronized: this.#desynchronized,
      });
      const layers = Array.from({ length: canvases - 1 }, () =>
        createCanvas(width, height, { alpha: false }),
      );
      this.#pens = [...layers, shown];
      this.element.replaceChildren(shown.canvas);
    }
    const { style, dataset } = this.element;
    style.width = `${visible.width * tileCss}px`;
    style.height = `${visible.height * tileCss}px`;
    style.borderRadius = `${Math.min(18, tileCss / 2.5)}px`;
    // Lets a program that drives the page find a tile: the place at the top left, and a tile's size.
    dataset.view = [visible.left, visible.top, tileCss].join(' ');
  }
}
