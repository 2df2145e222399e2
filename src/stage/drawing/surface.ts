import type { Point } from '../../engine/board/grid.ts';
import type { Kit, Sight } from '../../engine/contract/game.ts';
import type { Board, Extent, Frame, Layer } from '../board.ts';
import { isDark } from '../preferences.ts';
import { EVERYWHERE, widened, worthWiping } from './areas.ts';
import { box, canvasLosses, createCanvas, paperColour, type Pen } from './art.ts';
import type { Camera, Shot } from './camera.ts';
import type { Effects } from './effects.ts';
import { Painter, Sprites } from './painter.ts';

type Instant<K extends Kit> = Omit<Frame<K>, 'paint' | 'visible'>;

/** Covers a canvas, in its own pixels, with what lies behind it. */
export type Underlay = (pen: Pen) => void;

/** In device pixels: how far a smoothed edge reaches past its shape. */
const BLEED = 1;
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
 * A frame wipes only what the last one drew on, by copying those parts of the top layer.
 */
export class Surface<K extends Kit> {
  readonly element: HTMLElement = document.createElement('div');
  /** Drawn over the board, under its effects. It returns true while it needs another frame. */
  overlay: ((frame: Frame<K>) => boolean) | undefined;
  readonly #desynchronized: boolean;
  /** One for each layer, and last the one that is shown. */
  #pens: Pen[] = [];
  /** What each layer was last painted from. */
  #painted: { key: unknown; sight: Sight<K> }[] = [];
  /** Where the canvas that is shown differs from the top layer. */
  #stale: Extent[] = [];
  #stillKey: string | undefined;
  #sprites = new Sprites(1);
  #look: { key: string; theme: boolean; losses: number } | undefined;
  #paper = '';
  #underlay: Underlay | undefined;

  constructor(isLive: boolean) {
    this.element.className = 'surface';
    this.#desynchronized = isLive && CAN_DESYNCHRONIZE;
  }

  /** Makes the next frame paint everything, as for a new board. */
  reset(): void {
    this.#look = undefined;
  }

  /** What shows where the board paints nothing, in place of the page's paper. */
  setUnderlay(underlay: Underlay | undefined): void {
    if (underlay !== this.#underlay) this.reset();
    this.#underlay = underlay;
  }

  /** Returns true while the board or its effects need another frame. */
  draw(board: Board<K>, shot: Shot, instant: Instant<K>, effects: Effects): boolean {
    const layers = board.layers ?? [];
    this.#prepare(shot, layers.length);
    this.#paintLayers(layers, shot, instant);
    const stillKey = board.stillKey?.(instant.sight);
    if (stillKey !== undefined && stillKey === this.#stillKey && effects.isEmpty) return false;

    const pen = this.#pens.at(-1)!;
    pen.resetTransform();
    for (const area of worthWiping(this.#stale, shot.visible)) {
      clipTo(pen, shot, area);
      this.#cover(layers.length);
      pen.restore();
    }
    const paint = new Painter(pen, this.#sprites, shot.origin);
    this.#stale = paint.drawnOn;
    const frame = frameOf(instant, shot, paint);
    const boardIsBusy = board.draw(frame);
    const overlayIsBusy = this.overlay?.(frame) ?? false;
    const isBusy = effects.draw(frame, shot.tileCss) || boardIsBusy || overlayIsBusy;
    this.#stillKey = isBusy ? undefined : stillKey;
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

  /** Paints again what has changed in each layer, and that part of the layers over it. */
  #paintLayers(layers: readonly Layer<K>[], shot: Shot, instant: Instant<K>): void {
    const { sight } = instant;
    let area: Extent | undefined;
    for (let index = 0; index < layers.length; index++) {
      const layer = layers[index]!;
      const key = layer.key(sight);
      const last = this.#painted[index];
      if (!last || key !== last.key) {
        const isAlone = last?.sight.level === sight.level && !area;
        area = (isAlone && layer.changed?.(last.sight, sight)) || EVERYWHERE;
      }
      if (!area) continue;
      this.#painted[index] = { key, sight };
      const pen = this.#pens[index]!;
      clipTo(pen, shot, area);
      this.#cover(index);
      const needed = widened(area, (2 * BLEED) / shot.tile);
      layer.draw(frameOf(instant, shot, new Painter(pen, this.#sprites, shot.origin, needed)));
      pen.restore();
    }
    if (!area) return;
    this.#stale.push(area);
    this.#stillKey = undefined;
  }

  /** Covers one of the canvases with what lies below it. A clip is faster than copying a part. */
  #cover(index: number): void {
    const pen = this.#pens[index]!;
    const below = this.#pens[index - 1];
    if (below) return pen.drawImage(below.canvas, 0, 0);
    pen.imageSmoothingEnabled = true;
    if (this.#underlay) this.#underlay(pen);
    else box(pen, this.#paper, 0, 0, pen.canvas.width, pen.canvas.height);
  }

  #prepare({ canvas, tile, tileCss, visible, key }: Shot, layerCount: number): void {
    const theme = isDark.peek();
    const losses = canvasLosses.peek();
    const look = this.#look;
    if (look?.key === key && look.theme === theme && look.losses === losses) return;
    this.#look = { key, theme, losses };
    this.#paper = paperColour();
    this.#painted = [];
    this.#stale = [EVERYWHERE];
    this.#stillKey = undefined;
    if (this.#sprites.tile !== tile) this.#sprites = spritesFor(tile);

    const { width, height } = canvas;
    const canvases = layerCount + 1;
    const first = this.#pens[0]?.canvas;
    if (this.#pens.length !== canvases || first?.width !== width || first.height !== height) {
      const shown = createCanvas(width, height, {
        alpha: false,
        desynchronized: this.#desynchronized,
      });
      const layers = Array.from({ length: layerCount }, () =>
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

let lastSprites: Sprites | undefined;

/** The next game is mostly of the same size as the last, and need not rasterise its art again. */
function spritesFor(tile: number): Sprites {
  if (lastSprites?.tile !== tile) lastSprites = new Sprites(tile);
  return lastSprites;
}

function frameOf<K extends Kit>(instant: Instant<K>, { visible }: Shot, paint: Painter): Frame<K> {
  const { sight, before, between, now } = instant;
  return { paint, sight, before, between, now, visible };
}

/** Saves a pen that draws in device pixels, and keeps it to the whole pixels that an area touches. */
function clipTo(pen: Pen, { origin, tile }: Shot, { left, top, width, height }: Extent): void {
  const x = Math.floor(origin.x + left * tile) - BLEED;
  const y = Math.floor(origin.y + top * tile) - BLEED;
  const right = Math.ceil(origin.x + (left + width) * tile) + BLEED;
  const bottom = Math.ceil(origin.y + (top + height) * tile) + BLEED;
  pen.save();
  pen.beginPath();
  pen.rect(x, y, right - x, bottom - y);
  pen.clip();
}
