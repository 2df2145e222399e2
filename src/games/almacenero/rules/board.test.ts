import { describe, expect, test } from 'vitest';
import { formatDrawing } from '../../../engine/board/drawing.ts';
import { startRun } from '../../../engine/run/run.ts';
import { rows } from '../../testing.ts';
import { almacenero } from '../index.ts';
import { runOn } from '../testing/play.ts';
import { check, template } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { COLLECTION } from './collection.ts';
import { LAWS } from './laws.ts';

describe('notation', () => {
  test('rows may be ragged, and floor may be a dash or an underscore', () => {
    const { board } = runOn('-_####\n###-_#\n#@$.#\n#####').observe();
    expect(board).toEqual(['  ####', '###  #', '#@$.# ', '##### ']);
  });

  test.each(['-@$.', '@$.-', '-\n@$.', '@$.\n_', '-----\n-@$.-\n-----'])(
    '%j keeps its size when it is written and read again',
    (text) => {
      const drawing = notation.parse(text);
      expect(drawing.width).toBe(Math.max(...text.split('\n').map((row) => row.length)));
      expect(drawing.height).toBe(text.split('\n').length);
      expect(notation.parse(formatDrawing(drawing))).toEqual(drawing);
    },
  );

  test.each([
    ['#$.#', { code: 'board-missing-symbol' }],
    ['#@ #', { code: 'board-missing-symbol' }],
    ['#@$.#\n# + $', { code: 'board-repeated-symbol', line: 2, column: 3 }],
    ['#@$.?', { code: 'board-unknown-symbol', line: 1, column: 5 }],
  ])('%j is malformed', (text, error) => {
    expect(() => runOn(text)).toThrow(expect.objectContaining(error));
  });

  test.each([
    ['#@$.*$#', 6],
    ['#+$..#', 4],
  ])('S1: %j has not as many boxes as destinations', (text, column) => {
    const error = { code: 'board-unbalanced', line: 1, column };
    expect(() => runOn(text)).toThrow(expect.objectContaining(error));
  });
});

describe('the inspector', () => {
  test.each([
    [template(), []],
    ['#######\n#@$.#*#\n#######', []],
    ['#####\n#@$.#\n# ###', [{ code: 'open-border', at: { x: 1, y: 2 } }]],
    ['#####\n#@ $#\n#.  #\n#####', [{ code: 'stuck-box', at: { x: 3, y: 1 } }]],
    ['######\n#@$x.#\n######', [{ code: 'stuck-box', at: { x: 2, y: 1 } }]],
    ['####\n#@*#\n####', [{ code: 'already-solved' }]],
    [
      '########\n#@$.#$.#\n########',
      [
        { code: 'unreachable-box', at: { x: 5, y: 1 } },
        { code: 'unreachable-destination', at: { x: 6, y: 1 } },
      ],
    ],
  ])('%j', (text, warnings) => {
    expect(check(notation.parse(text), LAWS)).toEqual(warnings);
  });
});

describe('options', () => {
  test('a warehouse of the collection is played with a table of its own', () => {
    const run = startRun(almacenero, { warehouse: 30 });
    expect(run.observe().board.map((row) => row.trimEnd())).toEqual(rows(COLLECTION[29]!));
    expect(run.table).toBe('original/1/warehouse-30');
    expect(startRun(almacenero).table).toBe('original/1');
    expect(startRun(almacenero, { mode: 'classic' }).table).toBe('classic/1');
  });

  test.each([
    [{ warehouse: 0 }, 'invalid-option'],
    [{ warehouse: 31 }, 'invalid-option'],
    [{ level: 6 }, 'invalid-option'],
    [{ warehouse: 1, level: 2 }, 'conflicting-options'],
    [{ warehouse: 1, board: '#@$.#' }, 'conflicting-options'],
  ])('%j is refused', (options, code) => {
    expect(() => startRun(almacenero, options)).toThrow(expect.objectContaining({ code }));
  });

  test("the days of a year take every warehouse of the collection, under Almacenero's rules", () => {
    const twoDigits = (index: number) => String(index + 1).padStart(2, '0');
    const setups = Array.from({ length: 12 * 28 }, (_, i) => {
      const daily = `2027-${twoDigits(i % 12)}-${twoDigits(Math.floor(i / 12))}`;
      return startRun(almacenero, { daily }).setup;
    });
    expect(new Set(setups.map(({ warehouse }) => warehouse)).size).toBe(30);
    expect(new Set(setups.map(({ mode }) => mode))).toEqual(new Set(['original']));
  });
});
