import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { differenceOf, formatAnswer, parseAnswer } from './answers.ts';
import { suiteOf } from './suite.ts';

/** What is said of a program that prints this for the case whose title so begins. */
function problemWith(game: string, title: string, printed: string) {
  const suite = suiteOf(game, { seed: 0, games: 0 });
  const found = suite.cases.find((each) => each.title.startsWith(title))!;
  const actual = parseAnswer(printed);
  if ('problem' in actual) return actual.problem;
  return differenceOf(found, { expected: suite.expected(found), actual }, suite.checker.blur);
}

const ON_POTHOLE = ['#######', '# .   #', '#  @$ #', '#     #', '#######'].join('\n');
const onPothole = (printed) =>
  problemWith('almacenero', 'The porter can stand on a pothole', printed);

test.each([
  ['as it is', `${ON_POTHOLE}\n\nplaying\n`],
  ['from Windows', `\ufeff${ON_POTHOLE}\n\nplaying\n`.replaceAll('\n', '\r\n')],
  ['with spare spaces and lines', `\n${ON_POTHOLE}\n\n\n PLAYING\n\n`.replaceAll('\n', '  \n')],
  ['with - for the floor', `${ON_POTHOLE.replaceAll(' ', '-')}\n\nplaying`],
  ['with _ for the floor, and longer rows', `${ON_POTHOLE.replaceAll(' ', '_')}__\n\nplaying`],
])('a right answer passes %s', (_, printed) => {
  expect(onPothole(printed)).toBeUndefined();
});

test.each([
  ['', 'The program printed nothing.'],
  [
    `${ON_POTHOLE}\n\njugando`,
    'The answer ends in "jugando", not in a status: playing, won or lost.',
  ],
  ['playing', 'The answer has no board before its status.'],
  [`Hello\n${ON_POTHOLE}\n\nplaying`, 'The board should have 5 rows, not 6.'],
  [`${ON_POTHOLE.replace('.', ' ')}\n\nplaying`, 'The boards differ.'],
])('a wrong answer is told why: %#', (printed, problem) => {
  expect(onPothole(printed)).toBe(problem);
});

test('won and cleared are alike, and a cause may follow lost', () => {
  expect(problemWith('almacenero', 'The only box', '#\n\ncleared')).toBeUndefined();
  expect(problemWith('lumbricina', '500 points', '#\n\nwon')).toBeUndefined();
  expect(problemWith('zapador', 'Opening a mine', '-\n\nlost (mine)')).toBeUndefined();
  expect(problemWith('zapador', 'Opening a mine', '-\n\nwon')).toMatch(/should be lost/);
});

test('S3: the box may stay, or move on and leave no destination', () => {
  const after = (row) => `########\n#      #\n${row}\n#   $$ #\n#    ..#\n########\n\nplaying`;
  const problems = ['# @*   #', '#  @$  #', '#  +$  #'].map((row) =>
    problemWith('almacenero', 'A destination that a box has reached', after(row)),
  );
  expect(problems).toEqual([undefined, undefined, 'The boards differ.']);
});

test('L7: points are exact, and of the speed only the way that it changes', () => {
  const blue = (figures) => problemWith('lumbricina', 'Blue gives', `#\n\ncleared ${figures}`);
  expect(blue('Speed: 7.5, score=500')).toBeUndefined();
  expect(blue('score 500 speed 6')).toBe('The speed is 6, where ours is 7.');
  expect(blue('score 501 speed 7')).toBe('The score is 501, where ours is 500.');
  expect(blue('')).toBe('The status line needs the score, as in "cleared score 500 speed 7".');
});

describe.each(['check.md', 'check.es.md'])('docs/%s', (page) => {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');

  test.each(['Almacenero', 'Zapador', 'Block Puzzle', 'Burbujas', 'Lumbricina'])(
    'the example of %s is what our rules answer',
    (name) => {
      const example = /```\n([^`]*)```/.exec(text.split(`## ${name}\n`)[1])![1];
      const lines = example.split('\n').slice(1, -1);
      const gap = example.split('\n')[0].search(/\S+$/);
      const [input, output] = [[0, gap], [gap]].map((range) =>
        lines
          .map((line) => line.slice(...range).trimEnd())
          .join('\n')
          .trim(),
      );
      const [board, actions] = input.split('\n\n').map((part) => part.split('\n'));
      const suite = suiteOf(name.toLowerCase().replace(' ', '-'), { seed: 0, games: 0 });
      const figures = name === 'Lumbricina' ? undefined : [];
      expect(output).toBe(formatAnswer(suite.expected({ board, actions }), figures).join('\n'));
    },
  );
});
