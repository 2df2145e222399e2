import { expect, test } from 'vitest';
import { tilesWith } from '../../../../engine/board/drawing.ts';
import { UNREACHED } from '../../../../engine/board/grid.ts';
import { check } from '../tools/inspector.ts';
import { exitsOf, stepsFrom } from '../tools/reach.ts';
import { CROP, notation, withGatesSwapped } from './board.ts';
import { LAWS } from './laws.ts';

const LEVELS = LAWS.levels.map((level, index) => ({
  ...level,
  number: index + 1,
  drawing: notation.parse(level.board),
}));

test.each(LEVELS)('LA1: level $number has a speed from 4 to 6, and no warning', (level) => {
  expect(Math.abs(level.speed - 5)).toBeLessThanOrEqual(1);
  expect(check(level.drawing)).toEqual([]);
});

test.each(LEVELS.slice(18))('LA9: no key of level $number shuts the worm in', ({ drawing }) => {
  const exits = exitsOf({ ...drawing, ground: drawing.symbols });
  for (const ground of [drawing.symbols, withGatesSwapped(drawing.symbols)]) {
    for (const key of tilesWith(drawing, 'K')) {
      const steps = stepsFrom(exits, ground, key);
      expect(tilesWith(drawing, `${CROP}O`).map((tile) => steps[tile])).not.toContain(UNREACHED);
    }
  }
});

test('LA11: four levels count turns, and the others time', () => {
  const others = LEVELS.filter(({ marks }) => marks.measure !== 'time');
  expect(others.map(({ number, marks }) => [number, marks.measure])).toEqual(
    [2, 8, 15, 22].map((number) => [number, 'turns']),
  );
});

test.each([
  ['lone-mouth', '.....', '..A..'],
  ['blocked-mouth', '.A.#.', '...A.'],
  ['idle-beetle', '.....', '..>..'],
  ['no-key', '.....', '..=..'],
  ['unreachable-floor', '.#...', '#.#..', '.#...'],
])('the editor warns of %s', (code, ...rows) => {
  const inside = ['.....', ...rows, '.....', '..H..', '.....', 'O...r'].map((row) => `#.${row}.#`);
  const board = ['#########', ...inside, '#########'].join('\n');
  expect(check(notation.parse(board)).map((warning) => warning.code)).toEqual([code]);
});
