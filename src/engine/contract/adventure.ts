import type { Kit } from './game.ts';
import type { Mode, Rules } from './ruleset.ts';
import type { StarMarks } from './stars.ts';

// V1: what every adventure shares.

export const CHAPTERS = 4;
export const LEVELS_PER_CHAPTER = 6;

export interface AdventureKit extends Kit {
  mode: 'adventure';
  options: Record<never, never>;
}

/** From 0. */
export function chapterOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_CHAPTER);
}

/** The options that the app plays a level with, and that its marks were set on. */
export function optionsOfLevel(level: number): { mode: 'adventure'; level: number; seed: number } {
  return { mode: 'adventure', level, seed: level };
}

/** A level is a run of its own, which has stars and no score table. */
export function adventureSetup<K extends AdventureKit>(
  levels: readonly { readonly marks: StarMarks }[],
  pace: Pick<Mode, 'realTime' | 'undo'>,
): Pick<Rules<K>, 'modes' | 'options' | 'settle' | 'table' | 'starMarks'> {
  const adventure: Mode = { progression: 'difficulty', levels: levels.length, ...pace };
  return {
    modes: { adventure } as Rules<K>['modes'],
    options: {} as Rules<K>['options'],
    settle: (draft) => draft,
    table: () => undefined,
    starMarks: ({ level, board }) => (board === undefined ? levels[level - 1]!.marks : undefined),
  };
}
