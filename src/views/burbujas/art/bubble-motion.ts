import { type Point, pointOf, tileAt } from '../../../engine/board/grid.ts';
import { EMPTY } from '../../../games/burbujas/rules/board.ts';
import type { BurbujasDetail, Colour, Group, Rise } from '../../../games/burbujas/rules/types.ts';
import type { Art } from '../../../stage/drawing/art.ts';
import { easeOut, mix, progress, scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { reducesMotion } from '../../../stage/preferences.ts';
import { bubbleArt, freedArt, freshArt, ringArt } from './bubble.ts';

interface Travel extends Rise {
  readonly began: number;
  readonly ms: number;
}

const RISE = { wait: 30, ms: 190 };
const ARRIVAL_MS = 340;
const RING_MS = 180;
const ESCAPE_MS = 560;
const MOST_FREED = 40;

function artAt({ width, tiles, fresh }: BurbujasDetail, x: number, y: number): Art {
  const isFresh = fresh.some((bubble) => bubble.x === x && bubble.y === y);
  return (isFresh ? freshArt : bubbleArt)(tiles[y * width + x] as Colour);
}

/** The bubbles: those at rest, those on their way to where the rules have put them, and the burst. */
export class BubbleMotion {
  #travels: Travel[] = [];
  #bursts: { readonly group: Group; readonly began: number }[] = [];
  /** Counts the changes in which bubbles are at rest. */
  version = 0;

  get isBusy(): boolean {
    return this.#travels.length + this.#bursts.length > 0;
  }

  isTravelling({ x, y }: Point): boolean {
    return this.#travels.some((travel) => travel.x === x && travel.to === y);
  }

  burst(group: Group, rises: readonly Rise[], now: number): void {
    if (reducesMotion.peek()) return;
    const undisturbed = this.#travels.filter(({ x }) => group.tiles.every((tile) => tile.x !== x));
    const rising = rises.map((rise) => ({ ...rise, began: now + RISE.wait, ms: RISE.ms }));
    this.#setTravels([...undisturbed, ...rising]);
    this.#bursts.push({ group, began: now });
  }

  /** A wave's bubbles come up from under the pool. */
  arrive(tiles: readonly Point[], from: number, now: number): void {
    if (reducesMotion.peek()) return;
    const arriving = tiles.map(({ x, y }) => {
      return { x, from, to: y, began: now, ms: ARRIVAL_MS * (0.75 + 0.25 * scatter(x, y)) };
    });
    this.#setTravels([...this.#travels, ...arriving]);
  }

  clear(): void {
    this.#bursts = [];
    this.#setTravels([]);
  }

  drawResting(paint: Painter, detail: BurbujasDetail): void {
    for (let tile = 0; tile < detail.tiles.length; tile++) {
      const at = pointOf(detail, tile);
      if (detail.tiles[tile] === EMPTY || this.isTravelling(at)) continue;
      paint.stamp(artAt(detail, at.x, at.y), at.x, at.y);
    }
  }

  /** Returns true if it needs another frame, if only for the layer to take its bubbles back. */
  draw(paint: Painter, detail: BurbujasDetail, now: number): boolean {
    if (!this.isBusy) return false;
    for (const { x, from, to, began, ms } of this.#travels) {
      if (detail.tiles[tileAt(detail, x, to)] === EMPTY) continue;
      paint.stamp(artAt(detail, x, to), x, mix(from, to, easeOut(progress(now, began, ms))));
    }
    for (const { group, began } of this.#bursts) drawBurst(paint, group, now - began);
    this.#bursts = this.#bursts.filter(({ began }) => now < began + ESCAPE_MS);
    // They go back together, so that the layer is painted once.
    const haveArrived = this.#travels.every(({ began, ms }) => now >= began + ms);
    if (haveArrived && this.#travels.length > 0) this.#setTravels([]);
    return true;
  }

  #setTravels(travels: Travel[]): void {
    this.#travels = travels;
    this.version++;
  }
}

/** Each film flies apart, and its creature dives away. */
function drawBurst(paint: Painter, { colour, tiles }: Group, elapsed: number): void {
  const spread = progress(elapsed, 0, RING_MS);
  const share = progress(elapsed, 0, ESCAPE_MS);
  for (const { x, y } of tiles.slice(0, MOST_FREED)) {
    if (spread < 1) {
      paint.stamp(ringArt(colour), x, y, {
        scale: 1 + 0.5 * easeOut(spread),
        alpha: 1 - spread ** 2,
      });
    }
    const drift = scatter(x, y) * 2 - 1;
    const dive = (2.4 + 1.5 * scatter(y, x)) * share ** 2 - 0.6 * share;
    const alpha = Math.min(1, (1 - share) * 3);
    paint.faded(alpha, () => paint.stamp(freedArt(colour), x + drift * share, y + dive));
  }
}
