import { MOST_STARS } from '../../engine/contract/stars.ts';

/**
 * The level to play next, given each one's stars: the one after the furthest that is won; else one
 * that was skipped; else one that has a star to give.
 */
export function nextLevel(stars: readonly number[]): number {
  const afterFurthest = stars.findLastIndex((earned) => earned > 0) + 1;
  if (afterFurthest < stars.length) return afterFurthest + 1;
  const skipped = stars.indexOf(0);
  const index = skipped >= 0 ? skipped : stars.findIndex((earned) => earned < MOST_STARS);
  return Math.max(index, 0) + 1;
}
