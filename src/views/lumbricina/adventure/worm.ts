import { type Point, pointOf, tileAt } from '../../../engine/board/grid.ts';
import { twinOf } from '../../../games/lumbricina/adventure/rules/board.ts';
import type { GardenDetail } from '../../../games/lumbricina/adventure/rules/types.ts';
import { clamp } from '../../../stage/drawing/motion.ts';
import { type Track, trackOf } from '../art/worm.ts';

/**
 * A track for each stretch of the worm between tunnels, the head's first. Each holds the rest of
 * the worm at its ends, where a mouth hides it. `front` is as far as the head may go.
 */
export function tracksOf(detail: GardenDetail, front: number): Track[] {
  const points = [...detail.body, detail.trail];
  const stretches = [{ from: front, dx: 0, dy: 0 }];
  // The worm as it would lie if each tunnel's two mouths were one tile.
  const unrolled = points.map((point, behind): Point => {
    const { dx, dy } = stretches.at(-1)!;
    const entry = pointOf(detail, twinOf(detail.ground, tileAt(detail, point.x, point.y)));
    const after = points[behind + 1];
    const isApart = (other: Point): boolean => other.x !== point.x || other.y !== point.y;
    if (isApart(entry) && after && isApart(after)) {
      stretches.push({ from: behind, dx: dx + entry.x - point.x, dy: dy + entry.y - point.y });
    }
    return { x: point.x - dx, y: point.y - dy };
  });
  const whole = trackOf({ ...detail, body: unrolled.slice(0, -1), trail: unrolled.at(-1)! });
  return stretches.map(({ from, dx, dy }, index) => (behind) => {
    const { x, y } = whole(clamp(behind, from, stretches[index + 1]?.from ?? Infinity));
    return { x: x + dx, y: y + dy };
  });
}
