import { MARKED, UNEXPLORED } from '../../../games/zapador/rules/board.ts';
import { type Verdict, verdictsOn } from '../../../games/zapador/tools/verdicts.ts';
import { type Lesson, TO_MARK, TO_OPEN } from './lessons.ts';

export type Answer = 'open' | 'mark';

/** A tile that was rightly opened. It shows no number, which would decide more than the pattern does. */
export const OPENED = 'o';

/** A lesson being played. It has no run, so it is never saved, scored or counted as a win. */
export interface Attempt {
  readonly lesson: Lesson;
  /** What the hint makes of each covered tile. */
  readonly verdicts: readonly (Verdict | undefined)[];
  readonly tiles: string;
  /** The tile that is being explained, and why. */
  readonly told?: { readonly tile: number; readonly after: 'right' | 'wrong' | 'hint' };
}

export function begin(lesson: Lesson): Attempt {
  return { lesson, verdicts: verdictsOn(lesson.position), tiles: lesson.position.tiles };
}

/** The tiles that are still to be opened or marked. */
export function tilesLeft({ lesson, tiles }: Attempt): number[] {
  return Array.from(lesson.drawing).flatMap((symbol, tile) =>
    (symbol === TO_OPEN || symbol === TO_MARK) && tiles[tile] === UNEXPLORED ? [tile] : [],
  );
}

/** A wrong answer changes no tile, so the player just tries again. */
export function answer(attempt: Attempt, tile: number, given: Answer): Attempt {
  const { lesson, tiles } = attempt;
  if (tiles[tile] !== UNEXPLORED || tilesLeft(attempt).length === 0) return attempt;
  const isRight = lesson.drawing[tile] === (given === 'open' ? TO_OPEN : TO_MARK);
  if (!isRight) return { ...attempt, told: { tile, after: 'wrong' } };
  const changed =
    tiles.slice(0, tile) + (given === 'open' ? OPENED : MARKED) + tiles.slice(tile + 1);
  return { ...attempt, tiles: changed, told: { tile, after: 'right' } };
}

/** Explains the tile, of those left, that needs the fewest numbers. */
export function hint(attempt: Attempt): Attempt {
  const lengthOf = (tile: number): number => {
    const verdict = attempt.verdicts[tile]!;
    if (verdict.type === 'safe') return verdict.numbers.length + verdict.support.length;
    return verdict.type === 'mine' ? verdict.numbers.length : Infinity;
  };
  const [tile] = tilesLeft(attempt).sort((a, b) => lengthOf(a) - lengthOf(b));
  return tile === undefined ? attempt : { ...attempt, told: { tile, after: 'hint' } };
}
