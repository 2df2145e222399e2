// The beds and the lines that Lumbricina's cases share.

export function walled(width: number, height: number): string {
  const floor = `#${'.'.repeat(width - 2)}#\n`;
  return `${'#'.repeat(width)}\n${floor.repeat(height - 2)}${'#'.repeat(width)}`;
}

/** The head starts at 7 3. */
export const BED = walled(15, 7);
/** The same, with an obstacle at 5 3. */
export const OBSTACLE = BED.split('\n').with(3, '#....X........#').join('\n');
/** The head starts at 4 2. */
export const SMALL = walled(9, 5);

/** The red pill, out of the way. */
export const RED = 'pill r 1 1';
export const NEXT = `next; ${RED}`;

/** The worm eats these pills, one a step, straight from its start. A red one is always there. */
export function eat(pills: string): string {
  const redAfter = (place: number): string => {
    const found = pills.indexOf('r', place);
    return found < 0 ? RED : `pill r ${6 - found} 3`;
  };
  const meals = Array.from(pills, (pill, place) =>
    pill === 'r' ? `step 1; ${redAfter(place + 1)}` : `pill ${pill} ${6 - place} 3; step 1`,
  );
  return [redAfter(0), ...meals].join(';');
}

/** Steps in `BED` from the start, round and round a rectangle that leaves the top rows alone. */
export function laps(steps: number): string {
  const lap = [
    ['down', 2],
    ['right', 12],
    ['up', 2],
    ['left', 12],
  ] as const;
  const lines = ['step 6'];
  for (let left = steps - 6, side = 0; left > 0; side++) {
    const [dir, length] = lap[side % lap.length]!;
    lines.push(`move ${dir}`, `step ${Math.min(left, length)}`);
    left -= length;
  }
  return lines.join(';');
}
