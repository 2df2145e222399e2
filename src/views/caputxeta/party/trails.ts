import type { Point } from '../../../engine/board/grid.ts';
import { INK, type Pen, twoTone } from '../../../stage/drawing/art.ts';
import { easeOut, mix, progress } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { reducesMotion } from '../../../stage/preferences.ts';

const TRAIL_MS = 550;
/** In tiles. */
const DOT_SPACING = 0.7;

interface Trail {
  readonly from: Point;
  readonly to: Point;
  readonly colour: string;
  readonly began: number;
}

/** A catch puts two players somewhere else at once. A line of dots leads each one's eye there. */
export class Trails {
  #trails: Trail[] = [];

  add(trail: Trail): void {
    this.#trails.push(trail);
  }

  clear(): void {
    this.#trails = [];
  }

  /** Returns true while any is left. */
  draw(paint: Painter, now: number): boolean {
    this.#trails = this.#trails.filter(({ began }) => now - began < TRAIL_MS);
    for (const trail of this.#trails) {
      drawTrail(paint.pen, trail, reducesMotion.value ? 0 : progress(now, trail.began, TRAIL_MS));
    }
    return this.#trails.length > 0;
  }
}

/** The dots are swept up toward the end, where a ring closes in. */
function drawTrail(pen: Pen, { from, to, colour }: Trail, share: number): void {
  const dots = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / DOT_SPACING);
  pen.beginPath();
  for (let dot = Math.ceil(dots * share); dot < dots - 1; dot++) {
    const [x, y] = [mix(from.x, to.x, dot / dots) + 0.5, mix(from.y, to.y, dot / dots) + 0.5];
    pen.moveTo(x + 0.05, y);
    pen.arc(x, y, 0.05, 0, 2 * Math.PI);
  }
  const radius = mix(1.6, 0.76, easeOut(share));
  pen.moveTo(to.x + 0.5 + radius, to.y + 0.5);
  pen.arc(to.x + 0.5, to.y + 0.5, radius, 0, 2 * Math.PI);
  twoTone(pen, [INK, 0.2], [colour, 0.12]);
}
