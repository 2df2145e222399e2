import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import { almacenero } from '../../index.ts';
import { parseLurd, replayMoves } from './lurd.ts';
import { readCollection } from './read.ts';
import { writeSok } from './write.ts';

/** Other people's collections keep their authors' terms, so they lie beside the project. */
const FOLDER = new URL('../../../../../../shared/data/sokoban/', import.meta.url);
const isThere = existsSync(FOLDER);
if (!isThere) console.warn('Published Sokoban files: skipped, ../shared/data/sokoban is absent');

const read = (path: string) => readCollection(readFileSync(new URL(path, FOLDER)));
const boardsOf = (path: string) => read(path).levels.map(({ board }) => board);
const numbered = (count: number, prefix = '', first = 1) =>
  Array.from({ length: count }, (_, i) => `${prefix}${first + i}`);
const startingWith = (titles: string[]) =>
  titles.map((title) => expect.stringMatching(new RegExp(`^${title}\\b`)));

describe.skipIf(!isThere)('the published files in ../shared/data/sokoban', () => {
  const originals = numbered(50, 'Level ').toSpliced(37, 0, 'Level 37a');
  const tests = ['Pushes', 'Pathfinding', 'Level', 'Simple', 'Mehr', 'Lowerboundtestlevel'];

  test.each([
    ['collections/microban.txt', startingWith(numbered(155)), 0],
    ['collections/boxoban-unfiltered-test-000.txt', numbered(1000, '', 0), 0],
    ['dialects/Original_and_Extra.sok', [...originals, ...numbered(40, 'Extra ')], 193],
    ['dialects/Original.xsb', numbered(90), 0],
    ['dialects/microban.slc', numbered(155), 0],
    ['dialects/box_world_100.xsb', numbered(100, 'Boxworld '), 0],
    [
      'dialects/general_testlevel.sok',
      startingWith([...tests, 'Blockierte', 'Lowerboundfail', 'Kistendistanzentestlevel']),
      2,
    ],
    ['dialects/email_quotes_test.sok', [expect.stringContaining('YASGen 2')], 2],
  ])('%s gives its titles and solutions, and exports equal', (path, titles, solutions) => {
    const reading = read(path);
    expect(reading.problems).toEqual([]);
    expect(reading.levels.map(({ title }) => title)).toEqual(titles);
    expect(reading.levels.flatMap((level) => level.solutions)).toHaveLength(solutions);
    expect(readCollection(writeSok(reading))).toEqual(reading);
  });

  test('Microban is the same as text and as XML', () => {
    expect(boardsOf('dialects/microban.slc')).toEqual(boardsOf('collections/microban.txt'));
  });

  test('each of the 90 XSokoban screens is one level, drawn as in its file', () => {
    const names = readdirSync(new URL('xsokoban', FOLDER)).filter((name) =>
      name.startsWith('screen.'),
    );
    expect(names).toHaveLength(90);
    for (const name of names) {
      const { levels, problems } = read(`xsokoban/${name}`);
      const drawn = readFileSync(new URL(`xsokoban/${name}`, FOLDER), 'utf8')
        .trimEnd()
        .split('\n');
      const indent = Math.min(...drawn.map((row) => row.search(/\S/)));
      const board = drawn.map((row) => row.slice(indent).trimEnd());
      expect({ levels, problems }).toMatchObject({ levels: [{ board }], problems: [] });
    }
  });

  test('the 60 boards in another alphabet are refused by name', () => {
    const { levels, problems } = read('dialects/sokoban-maps-60-plain.txt');
    expect(levels).toEqual([]);
    expect(problems.map(({ code }) => code)).toEqual(Array(60).fill('other-alphabet'));
  });

  test('all 152 Microban solutions win in mode classic', () => {
    const boards = boardsOf('collections/microban.txt');
    const table = readFileSync(new URL('collections/microban-solutions.tsv', FOLDER), 'utf8');
    const rows = table.trim().split('\n').slice(1);
    expect(rows).toHaveLength(152);
    for (const row of rows) {
      const [level, steps, pushes, lurd = ''] = row.split('\t');
      const board = boards[Number(level) - 1]!;
      const run = startRun(almacenero, { mode: 'classic', board: board.join('\n') });
      const moves = parseLurd(lurd);
      for (const dir of moves) run.act({ type: 'move', dir });
      const stats = { steps: Number(steps), pushes: Number(pushes) };
      expect(run.look()).toMatchObject({ status: 'won', stats });
      expect(replayMoves(board, moves)).toEqual({ ...stats, lurd, result: 'won' });
    }
  });
});
