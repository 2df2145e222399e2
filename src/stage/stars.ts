import type { StarMarks, Performance } from '../engine/contract/stars.ts';

/** A level that was cleared or won, as the history tells of it. */
export interface Clear extends Performance {
  /** Its run's, without a custom board's text. Those of a daily challenge may be only its day. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly level: number;
  readonly hasBoard: boolean;
  readonly isRanked: boolean;
  /** In an adventure, whose rules give them. */
  readonly stars?: number;
}

/** Something that stars are given for. */
export interface Goal {
  /** What starts it. */
  readonly options: { readonly mode: string; readonly [option: string]: number | string };
  /** Without marks it has one star, unless it is a stage of a campaign. */
  readonly marks?: StarMarks;
  /** Its second star is for doing without help, and its third for coming from level 1. */
  readonly isStage?: boolean;
  /** It stands for every board of the player's own; its options are one example. */
  readonly isCustom?: boolean;
}

/**
 * V4: how a game with no adventure gives stars. They are worked out from the history whenever they
 * are shown, so a released goal and its marks never change.
 */
export interface StarScheme {
  readonly goals: readonly Goal[];
  /** The index of its goal; −1 if it has none. */
  goalOf(clear: Clear): number;
  /** Marks are held against each level of a campaign, whose figures only its replay has. */
  readonly measuresLevels?: boolean;
  /** For a mark on one of the game's own stats: what it asks. */
  describeMark?(measure: string, mark: number): string;
}

/** A goal for each level of these campaigns, given by mode with their lengths. */
export function byLevel(campaigns: Readonly<Record<string, number>>): StarScheme {
  const goals = Object.entries(campaigns).flatMap(([mode, length]) =>
    Array.from({ length }, (_, index) => ({ options: { mode, level: index + 1 }, isStage: true })),
  );
  return { goals, goalOf: (clear) => (clear.hasBoard ? -1 : indexOfLevel(goals, clear)) };
}

export function indexOfLevel(goals: readonly Goal[], { options, level }: Clear): number {
  const { mode = 'original' } = options;
  return goals.findIndex((goal) => goal.options.mode === mode && goal.options.level === level);
}
