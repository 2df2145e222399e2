import type { Point } from '../../engine/board/grid.ts';
import type { Kit } from '../../engine/contract/game.ts';
import type { Extent, Frame } from '../board.ts';
import { reducesMotion } from '../preferences.ts';
import { around } from './areas.ts';
import { box, FONT, INK, WHITE } from './art.ts';
import { clamp, easeOut, overshoot, progress } from './motion.ts';
import type { Painter } from './painter.ts';

interface Popup extends Point {
  readonly text: string;
  readonly colour: string;
  readonly began: number;
}

interface Scrap extends Point {
  readonly colour: string;
  readonly began: number;
  readonly speedX: number;
  readonly speedY: number;
  readonly size: number;
}

const POPUP_MS = 900;
const SCRAP_MS = 520;
const MOST_SCRAPS = 160;
const SMALLEST_POPUP_PX = 15;
/** Browsers round tiny font sizes, so text is set large and scaled down. */
const TEXT_UNITS = 40;

/** Flourishes that any board can throw. Places are tiles: an effect starts at the tile's centre. */
export class Effects {
  #popups: Popup[] = [];
  #scraps: Scrap[] = [];
  readonly #shake: (strength: number) => void;

  constructor(shake: (strength: number) => void) {
    this.#shake = shake;
  }

  /** Points or a word that floats up. The colour should be light: it is outlined in ink. */
  popup(text: string, at: Point, colour: string = WHITE): void {
    this.#popups.push({ text, colour, x: at.x + 0.5, y: at.y + 0.5, began: performance.now() });
  }

  /** Scraps of paper that fly out. */
  burst(at: Point, colours: readonly string[], pieces: number = 8): void {
    if (reducesMotion.value) return;
    for (let i = 0; i < pieces && this.#scraps.length < MOST_SCRAPS; i++) {
      const angle = ((i + Math.random()) / pieces) * 2 * Math.PI;
      const speed = 0.7 + Math.random() * 0.8;
      this.#scraps.push({
        x: at.x + 0.5,
        y: at.y + 0.5,
        colour: colours[i % colours.length]!,
        began: performance.now(),
        speedX: Math.cos(angle) * speed,
        speedY: Math.sin(angle) * speed,
        size: 0.14 + Math.random() * 0.12,
      });
    }
  }

  /** Jolts the board by about this many pixels. */
  shake(strength: number = 5): void {
    if (!reducesMotion.value) this.#shake(strength);
  }

  clear(): void {
    this.#popups = [];
    this.#scraps = [];
  }

  get isEmpty(): boolean {
    return this.#popups.length + this.#scraps.length === 0;
  }

  /** Returns true while any is left. `tilePx` is a tile's size in CSS pixels. */
  draw(
    { paint, now, visible }: Pick<Frame<Kit>, 'paint' | 'now' | 'visible'>,
    tilePx: number,
  ): boolean {
    if (this.isEmpty) return false;
    this.#scraps = this.#scraps.filter(({ began }) => now - began < SCRAP_MS);
    this.#popups = this.#popups.filter(({ began }) => now - began < POPUP_MS);
    for (const scrap of this.#scraps) drawScrap(paint, scrap, progress(now, scrap.began, SCRAP_MS));
    const size = Math.max(0.62, SMALLEST_POPUP_PX / tilePx);
    for (const popup of this.#popups) {
      drawPopup(paint, popup, progress(now, popup.began, POPUP_MS), size, visible);
    }
    return true;
  }
}

function drawScrap(paint: Painter, scrap: Scrap, share: number): void {
  const flown = easeOut(share);
  const size = scrap.size * (1 - share ** 3);
  const x = scrap.x + scrap.speedX * flown;
  const y = scrap.y + scrap.speedY * flown + 0.5 * share ** 2;
  const pen = paint.penWithin(around(x, y, size / 2));
  box(pen, scrap.colour, x - size / 2, y - size / 2, size, size, size * 0.3);
}

function drawPopup(
  paint: Painter,
  popup: Popup,
  share: number,
  size: number,
  visible: Extent,
): void {
  const still = reducesMotion.value;
  const rise = still ? 0.5 : 0.3 + 0.8 * easeOut(share);
  const scale = (size / TEXT_UNITS) * (still ? 1 : overshoot(Math.min(1, share * 5)));
  const halfWidth = popup.text.length * size * 0.32;
  const x = clamp(popup.x, visible.left + halfWidth, visible.left + visible.width - halfWidth);
  const y = Math.max(visible.top + size, popup.y - rise);
  const reach = popup.text.length * size * 0.6 + size / 4;
  const pen = paint.penWithin({
    left: x - reach,
    top: y - 1.3 * size,
    width: 2 * reach,
    height: 1.9 * size,
  });
  pen.save();
  pen.globalAlpha = Math.min(1, (1 - share) * 4);
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.font = `900 ${TEXT_UNITS}px ${FONT}`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = TEXT_UNITS / 4;
  pen.strokeStyle = INK;
  pen.strokeText(popup.text, 0, 0);
  pen.fillStyle = popup.colour;
  pen.fillText(popup.text, 0, 0);
  pen.restore();
}
