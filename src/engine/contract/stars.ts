import { TICKS_PER_SECOND } from '../limits.ts';

export const MOST_STARS = 3;

/** V3: what a win needs for two stars and for three. Where `three` is the lower, less is better. */
export interface StarMarks {
  /** `time`, in ticks; `score`; or the name of one of the game's stats. */
  readonly measure: string;
  readonly two: number;
  readonly three: number;
}

/** What the marks are held against. */
export interface Performance {
  readonly assisted: boolean;
  readonly time: number;
  readonly score: number;
  readonly stats: object;
}

/** Time counts in whole seconds, as a clock shows it. */
export function measureOf({ measure }: StarMarks, { time, score, stats }: Performance): number {
  const figures: Record<string, unknown> = {
    ...stats,
    time: time - (time % TICKS_PER_SECOND),
    score,
  };
  return Number(figures[measure]);
}

/** V3: the stars of a win. A board with no marks gives one. */
export function starsOf(marks: StarMarks | undefined, win: Performance): number {
  if (!marks || win.assisted) return 1;
  const { two, three } = marks;
  const value = measureOf(marks, win);
  const meets = (mark: number): boolean => (three < two ? value <= mark : value >= mark);
  return 1 + [two, three].filter(meets).length;
}
