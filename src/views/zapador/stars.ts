import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { type Clear, type Goal, indexOfLevel, type StarScheme } from '../../stage/stars.ts';

/** V4. By mode and level: the seconds for two stars, and for three. */
const SECONDS = {
  original: [
    [60, 25],
    [210, 90],
    [480, 240],
    [1500, 720],
  ],
  classic: [
    [45, 15],
    [180, 70],
    [480, 200],
  ],
} as const;

const DIFFICULTIES: readonly Goal[] = Object.entries(SECONDS).flatMap(([mode, levels]) =>
  levels.map(([two, three], index) => ({
    options: { mode, level: index + 1 },
    marks: { measure: 'time', two: two * TICKS_PER_SECOND, three: three * TICKS_PER_SECOND },
  })),
);

/** Any lawn that is none of the difficulties. Times on such lawns do not compare. */
const OWN_LAWN: Goal = { options: { mode: 'original', size: 12, percent: 15 }, isCustom: true };

function isOwnLawn({ options, isRanked }: Clear): boolean {
  return !isRanked || options.size !== undefined;
}

export const scheme: StarScheme = {
  goals: [...DIFFICULTIES, OWN_LAWN],
  goalOf: (clear) => (isOwnLawn(clear) ? DIFFICULTIES.length : indexOfLevel(DIFFICULTIES, clear)),
};
