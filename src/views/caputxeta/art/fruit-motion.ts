import type { Point } from '../../../engine/board/grid.ts';
import type { Kit } from '../../../engine/contract/game.ts';
import type { FruitKind } from '../../../games/caputxeta/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { mix, overshoot, progress } from '../../../stage/drawing/motion.ts';
import { reducesMotion } from '../../../stage/preferences.ts';
import type { Layout } from '../layout.ts';
import { fruitArt } from './fruit.ts';

const GROW_MS = 320;
const HOP_MS = 620;

type Canvas = Pick<Frame<Kit>, 'paint' | 'now'>;

interface Moment {
  readonly at: Point;
  readonly began: number;
}

interface Hop extends Moment {
  readonly kind: FruitKind;
  readonly points: number;
}

/** The fruit on screen: growing on the paths, and hopping from them into the basket. */
export class FruitMotion {
  #growing: Moment[] = [];
  #hops: Hop[] = [];

  grow(at: Point, now: number): void {
    if (!reducesMotion.value) this.#growing.push({ at, began: now });
  }

  pick(kind: FruitKind, points: number, at: Point, now: number): void {
    if (!reducesMotion.value) this.#hops.push({ kind, points, at, began: now });
  }

  clear(): void {
    this.#growing = [];
    this.#hops = [];
  }

  /** Points that have been earned, but are not in the basket yet. */
  get pointsInTheAir(): number {
    return this.#hops.reduce((sum, { points }) => sum + points, 0);
  }

  /** Returns true while any is growing. */
  drawOnPaths({ paint, now }: Canvas, fruits: readonly { kind: FruitKind; at: Point }[]): boolean {
    this.#growing = this.#growing.filter(({ began }) => now - began < GROW_MS);
    for (const { kind, at } of fruits) {
      const young = this.#growing.find((each) => each.at.x === at.x && each.at.y === at.y);
      const pose = young && { scale: overshoot(progress(now, young.began, GROW_MS)) };
      paint.stamp(fruitArt(kind), at.x, at.y, pose);
    }
    return this.#growing.length > 0;
  }

  /** Returns true while any is in the air, and once more, for the basket to show it. */
  drawHops({ paint, now }: Canvas, { basket, unit, extent }: Layout): boolean {
    if (this.#hops.length === 0) return false;
    this.#hops = this.#hops.filter(({ began }) => now - began < HOP_MS);
    for (const { kind, at, began } of this.#hops) {
      const share = progress(now, began, HOP_MS);
      const lift = Math.sin(Math.PI * share);
      const x = mix(at.x, basket.x - 0.5, share);
      const y = Math.max(extent.top, mix(at.y, basket.y - 0.5 - unit / 3, share) - 3 * unit * lift);
      paint.stamp(fruitArt(kind), x, y, { scale: 1 + 0.25 * lift, turn: 2 * Math.PI * share });
    }
    return true;
  }
}
