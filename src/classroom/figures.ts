import type { Observation } from '../engine/contract/game.ts';
import type { Difference } from '../engine/faults/acting.ts';

export interface DifferingFigure {
  /** `status`, `level`, `score`, or one of the game's stats. */
  readonly name: string;
  readonly observed: string;
  readonly expected: string;
}

function figuresOf({ status, level, score, stats }: Observation): Record<string, unknown> {
  return { status, level, score, ...stats };
}

/** What the two boards of a difference do not show. */
export function figuresThatDiffer(difference: Difference): DifferingFigure[] {
  const [observed, expected] = [figuresOf(difference.observed), figuresOf(difference.expected)];
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value : (JSON.stringify(value) ?? '–');
  return Object.keys({ ...observed, ...expected })
    .map((name) => ({ name, observed: textOf(observed[name]), expected: textOf(expected[name]) }))
    .filter((figure) => figure.observed !== figure.expected);
}
