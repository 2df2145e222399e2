import type { Zapador } from '../rules/types.ts';

export const CLICK_KINDS = ['left', 'right', 'chord'] as const;
export const INPUTS = ['mouse', 'touch', 'keyboard', 'gamepad'] as const;

export type ClickKind = (typeof CLICK_KINDS)[number];
export type Input = (typeof INPUTS)[number];

/** A click that changed nothing: how many moves came before it, its time on the clock, and its tile. */
export type Miss = readonly [moves: number, clock: number, kind: ClickKind, x: number, y: number];

/** Every click of a game. The rules never hear of the wasted ones, so the interface keeps this. */
export interface Clicks {
  readonly version: 1;
  /** `detail.clicks` after the last click. If the run's is another, some play went uncounted. */
  readonly moves: number;
  readonly effective: Readonly<Record<ClickKind, number>>;
  readonly wasted: Readonly<Record<ClickKind, number>>;
  readonly inputs: Readonly<Record<Input, number>>;
  /** The wasted clicks one by one, for RAWVF, as far as `MOST_MISSES`. */
  readonly misses: readonly Miss[];
}

/** A stuck button must not fill the device's storage. */
const MOST_MISSES = 2000;

/** A click is of the kind that a mouse would need for what it asks. */
export const KIND_OF: Readonly<Record<Zapador['action']['type'], ClickKind>> = {
  open: 'left',
  mark: 'right',
  doubt: 'right',
  chord: 'chord',
};

export function noClicks(moves: number): Clicks {
  const none = { left: 0, right: 0, chord: 0 };
  const inputs = { mouse: 0, touch: 0, keyboard: 0, gamepad: 0 };
  return { version: 1, moves, effective: none, wasted: none, inputs, misses: [] };
}

export function withEffective(clicks: Clicks, kind: ClickKind, input: Input): Clicks {
  return {
    ...clicks,
    moves: clicks.moves + 1,
    effective: oneMore(clicks.effective, kind),
    inputs: oneMore(clicks.inputs, input),
  };
}

export function withWasted(clicks: Clicks, miss: Miss, input: Input): Clicks {
  const { wasted, inputs, misses } = clicks;
  return {
    ...clicks,
    wasted: oneMore(wasted, miss[2]),
    inputs: oneMore(inputs, input),
    misses: misses.length < MOST_MISSES ? [...misses, miss] : misses,
  };
}

function oneMore<K extends string>(counts: Record<K, number>, key: K): Record<K, number> {
  return { ...counts, [key]: counts[key] + 1 };
}

export function sumOf({ left, right, chord }: Clicks['effective']): number {
  return left + right + chord;
}

export function totalOf({ effective, wasted }: Clicks): number {
  return sumOf(effective) + sumOf(wasted);
}

/** The 3BV that was done, for each click. Other programs also call it IOE. */
export function efficiencyOf(bbbvDone: number, clicks: Clicks | undefined): number | undefined {
  return clicks && totalOf(clicks) > 0 ? bbbvDone / totalOf(clicks) : undefined;
}
