import type { Point } from '../../engine/board/grid.ts';
import type { Sight } from '../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';

/** No walker is faster, in tiles a second. What he seems to move beyond that is a correction. */
const FASTEST = 10;
/** In tiles. Further than this he was put there: by a tunnel, a catch or a new round. */
const LONGEST_CORRECTION = 3.5;
const HALF_LIFE_MS = 45;

export type Easing = (
  places: readonly Point[],
  frame: { sight: Pick<Sight, 'tick' | 'status'>; now: number },
) => Point[];

/**
 * Over a network, a press that comes late moves a walker at a stroke. This spreads that jump over a
 * few frames. Ordinary walking is drawn exactly.
 */
export function createEasing(): Easing {
  let last: { places: readonly Point[]; tick: number; now: number } | undefined;
  let offsets: Point[] = [];
  return (places, { sight: { tick, status }, now }) => {
    // After the end no more frames may come, so everyone is in his true place at once.
    const kept = last && status === 'playing' ? 0.5 ** ((now - last.now) / HALF_LIFE_MS) : 0;
    // A tick more, since places lie between two.
    const reach = last ? (FASTEST * (Math.abs(tick - last.tick) + 1)) / TICKS_PER_SECOND : 0;
    offsets = places.map((place, index) => {
      const from = last?.places[index] ?? place;
      const { x = 0, y = 0 } = offsets[index] ?? {};
      const distance = Math.hypot(from.x - place.x, from.y - place.y);
      if (distance > LONGEST_CORRECTION) return { x: 0, y: 0 };
      const jump = distance > reach ? { x: from.x - place.x, y: from.y - place.y } : { x: 0, y: 0 };
      return { x: (x + jump.x) * kept, y: (y + jump.y) * kept };
    });
    last = { places, tick, now };
    return places.map(({ x, y }, index) => ({
      x: x + offsets[index]!.x,
      y: y + offsets[index]!.y,
    }));
  };
}
