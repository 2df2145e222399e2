import type { StarMarks } from '../../engine/contract/stars.ts';
import type { Goal, StarScheme } from '../../stage/stars.ts';
import { count, dictionary } from '../../stage/words.ts';

// V4: the fewest pushes under the game's own rules.
const OF_LEVELS = [11, 16, 19, 31, 31];
const OF_WAREHOUSES = [
  5, 12, 9, 12, 11, 12, 14, 9, 16, 14, 14, 20, 17, 16, 22, 20, 21, 30, 24, 24, 29, 33, 23, 34, 26,
  29, 34, 36, 37, 35,
];

const words = dictionary({
  en: { mark: (most: number) => `Use ${count(most, 'push', 'pushes')} or fewer` },
  es: { mark: (most) => `Usa ${count(most, 'empujón', 'empujones')} o menos` },
  ca: { mark: (most) => `Usa ${count(most, 'espenta', 'espentes')} o menys` },
});

/** The second star allows about a quarter more, in pairs: a box pushed astray has to come back. */
function marksFor(fewest: number): StarMarks {
  return { measure: 'pushes', two: fewest + 2 * Math.ceil(fewest / 8), three: fewest };
}

function goalsOf(option: string, fewest: readonly number[]): Goal[] {
  return fewest.map((pushes, index) => ({
    options: { mode: 'original', [option]: index + 1 },
    marks: marksFor(pushes),
  }));
}

export const scheme: StarScheme = {
  goals: [...goalsOf('level', OF_LEVELS), ...goalsOf('warehouse', OF_WAREHOUSES)],
  goalOf({ options: { mode, warehouse }, level, hasBoard }) {
    if (hasBoard || mode !== 'original') return -1;
    return typeof warehouse === 'number' ? OF_LEVELS.length + warehouse - 1 : level - 1;
  },
  measuresLevels: true,
  describeMark: (_, most) => words().mark(most),
};
