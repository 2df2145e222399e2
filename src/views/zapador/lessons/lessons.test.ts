import { describe, expect, it } from 'vitest';
import { around } from '../../../engine/board/grid.ts';
import { isCovered } from '../../../games/zapador/rules/board.ts';
import type { Seen } from '../../../games/zapador/tools/hint.ts';
import { verdictsOn } from '../../../games/zapador/tools/verdicts.ts';
import { answer, begin, hint, tilesLeft } from './attempt.ts';
import { type Lesson, type LessonId, LESSONS } from './lessons.ts';
import { describeVerdict } from './words.ts';

const lessonOf = (id: LessonId): Lesson => LESSONS.find((each) => each.id === id)!;
const SYMBOLS = { safe: 'o', mine: '*', undecided: '-' };

function choose(from: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return from.flatMap((tile, index) =>
    choose(from.slice(index + 1), count - 1).map((rest) => [tile, ...rest]),
  );
}

const tilesOf = ({ tiles }: Seen, covered: boolean): number[] =>
  Array.from(tiles).flatMap((symbol, tile) => (isCovered(symbol) === covered ? [tile] : []));

const fits = (position: Seen, numbers: number[]) => (mines: number[]) =>
  numbers.every((tile) => {
    const near = around(position, tile).filter((next) => mines.includes(next));
    return near.length === Number(position.tiles[tile]);
  });

/** Every way to lay the mines that fits the numbers, found without the solver. */
function layoutsOf(position: Seen): number[][] {
  const layouts = choose(tilesOf(position, true), position.mines);
  return layouts.filter(fits(position, tilesOf(position, false)));
}

/** The same for some numbers alone, with any count of mines round them. */
function layoutsAround(position: Seen, numbers: number[]): number[][] {
  const near = new Set(numbers.flatMap((tile) => around(position, tile)));
  const covered = tilesOf(position, true).filter((tile) => near.has(tile));
  const layouts = [[], ...covered.flatMap((_, index) => choose(covered, index + 1))];
  return layouts.filter(fits(position, numbers));
}

it('has ten lessons, each small enough for a finger on a narrow phone', () => {
  expect(LESSONS).toHaveLength(10);
  for (const { position } of LESSONS) {
    expect(position.tiles).toHaveLength(position.width * position.height);
    expect(position.width).toBeLessThanOrEqual(6);
    expect(position.height).toBeLessThanOrEqual(4);
  }
});

describe.each(LESSONS)('lesson $id', (lesson) => {
  const { position, drawing } = lesson;
  const asked = drawing.replaceAll('F', '*');

  it('asks exactly what the hint decides', () => {
    const decided = verdictsOn(position).map((each, tile) =>
      each ? SYMBOLS[each.type] : position.tiles[tile],
    );
    expect(decided.join('')).toBe(asked);
  });

  it('asks exactly what all layouts of its mines agree on', () => {
    const layouts = layoutsOf(position);
    expect(layouts.length).toBeGreaterThan(0);
    const agreed = Array.from(position.tiles, (symbol, tile) => {
      const mined = layouts.filter((mines) => mines.includes(tile)).length;
      if (!isCovered(symbol)) return symbol;
      if (mined === 0) return 'o';
      return mined === layouts.length ? '*' : '-';
    });
    expect(agreed.join('')).toBe(asked);
  });

  it('lights, for each tile, numbers that decide it by themselves', () => {
    for (const [tile, verdict] of verdictsOn(position).entries()) {
      if (!verdict || verdict.type === 'undecided') continue;
      const isSafe = verdict.type === 'safe';
      if (isSafe && verdict.reason === 'mine-count') continue;
      const lit = [...verdict.numbers, ...(isSafe ? verdict.support : [])];
      const layouts = layoutsAround(
        position,
        lit.map(({ x, y }) => y * position.width + x),
      );
      expect(new Set(layouts.map((mines) => mines.includes(tile)))).toEqual(new Set([!isSafe]));
      expect(lit.some(({ x, y }) => around(position, tile).includes(y * position.width + x))).toBe(
        true,
      );
    }
  });

  it('is finished by following its hints', () => {
    let attempt = begin(lesson);
    for (let left = tilesLeft(attempt).length; left > 0; left--) {
      const { tile } = hint(attempt).told!;
      attempt = answer(attempt, tile, attempt.verdicts[tile]!.type === 'safe' ? 'open' : 'mark');
      expect(tilesLeft(attempt)).toHaveLength(left - 1);
    }
    expect(attempt.tiles).toBe(drawing.replaceAll('*', 'F'));
  });
});

it.each([
  ['enough', 'satisfied'],
  ['1-1', 'pair'],
  ['1-2', 'pair'],
  ['three', 'group'],
  ['mines-left', 'mine-count'],
] as const)('lesson %s needs the reason %s', (id, reason) => {
  const reasons = verdictsOn(lessonOf(id).position).flatMap((each) =>
    each?.type === 'safe' ? [each.reason] : [],
  );
  expect(new Set(reasons)).toEqual(new Set([reason]));
});

it.each([
  ['count', 14, 'open', 'Row 3, column 5 is a mine: the lit 1 has no other room for its mine.'],
  ['enough', 2, 'mark', 'Row 1, column 3 is safe: the lit 1 already touches its mine.'],
  ['1-1', 5, 'open', 'Nothing decides row 2, column 1: it has a 50% chance of a mine.'],
] as const)(
  'in lesson %s, a wrong move is explained and changes nothing',
  (id, tile, move, why) => {
    const attempt = answer(begin(lessonOf(id)), tile, move);
    expect(attempt.tiles).toBe(lessonOf(id).position.tiles);
    expect(attempt.told).toEqual({ tile, after: 'wrong' });
    expect(describeVerdict(attempt.verdicts[tile]!)).toBe(why);
  },
);
