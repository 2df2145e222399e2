import { describe, expect, test } from 'vitest';
import { findGame } from '../../games/index.ts';
import { thrownBy } from '../testing.ts';
import { failureOf } from './expectation.ts';
import { startRun } from './run.ts';
import { optionsOfScript, readTestScript, stepsOfScript } from './test-script.ts';

const optionsIn = (id, text, given?) => optionsOfScript(findGame(id), readTestScript(text), given);

/** Why each expectation of a script fails at the start of its game. */
function failuresOf(id, text) {
  const run = startRun(findGame(id), optionsIn(id, text));
  const steps = stepsOfScript(run.ruleset.moves, readTestScript(text));
  return steps.flatMap((step) => failureOf(run, step) ?? []);
}

describe('expect', () => {
  test.each([
    'score 0',
    'status playing',
    'cause none',
    'level = 1',
    'tick == 0',
    'length 3',
    'length != 4',
    'length < 4',
    'length <= 3',
    'length > 2',
    'length>=3',
    'BonusSteps 0',
    'inverted False',
    'Status != Lost',
    'tile 0 0 #',
    'tile 0 0 "#"  # the wall',
    'tile 10 7 “H”',
    'tile 10 7 != *',
    'tile 0 0 != =',
  ])('%s holds', (claim) => {
    expect(failuresOf('lumbricina', `expect ${claim}`)).toEqual([]);
  });

  test.each([
    ['score 100', 'Expected score = 100, but it is 0'],
    ['length != 3', 'Expected length != 3, but it is 3'],
    ['length < 3', 'Expected length < 3, but it is 3'],
    ['length <= 2', 'Expected length <= 2, but it is 3'],
    ['length > 3', 'Expected length > 3, but it is 3'],
    ['length >= 4', 'Expected length >= 4, but it is 3'],
    ['status lost', 'Expected status = lost, but it is "playing"'],
    ['tile 10 7 h', 'Expected tile 10 7 = "h", but it is "H"'],
    ['tile 0 0 =', 'Expected tile 0 0 = "=", but it is "#"'],
  ])('%s fails, with its line and what was seen', (claim, message) => {
    expect(failuresOf('lumbricina', `# first\nexpect ${claim}`)).toEqual([`${message} (line 2)`]);
  });

  test.each([
    ['lenght != 3', 'no such figure: there are score, status, cause, level, tick, length'],
    ['constructor != 3', 'no such figure'],
    ['status != lsot', 'can only be playing, cleared, won, lost'],
    ['inverted != no', 'can only be true, false'],
    ['score != 1.000', 'a whole number'],
    ['status > lost', 'is no number'],
    ['tile 21 0 != #', 'no such tile'],
  ])('%s makes no sense, and never passes', (claim, reason) => {
    expect(failuresOf('lumbricina', `expect ${claim}`)).toEqual([expect.stringContaining(reason)]);
  });

  test('a space is a tile in quotes', () => {
    const script =
      'board\n######\n#@$ .#\n######\nend\nexpect tile 3 1 " "; expect tile 3 1 "\u00a0"; expect tile 2 1 " "';
    expect(failuresOf('almacenero', script)).toEqual([expect.stringContaining('tile 2 1')]);
  });

  test.each([
    '',
    'score',
    '100',
    'score 1 2',
    'tile 3 #',
    'tile 3 44',
    'tile 3 4 ##',
    'tile 3 4 # wall',
  ])('"expect %s" is an error with its line', (claim) => {
    const error = thrownBy(() => failuresOf('lumbricina', `wait 1\nexpect ${claim}`));
    expect(error).toMatchObject({ code: 'invalid-action', line: 2 });
  });
});

describe('a script’s set-up', () => {
  test('gives options and a board, whose walls are no comments', () => {
    const script =
      '# a test\r\nSet Seed 7; set mode=Classic\r\nBoard\r\n  #####\r\n  #@$.#\r\n  #####\r\nEnd';
    const run = startRun(findGame('almacenero'), optionsIn('almacenero', script));
    expect(run.setup).toMatchObject({ seed: 7, mode: 'classic' });
    expect(run.board()).toEqual(['#####', '#@$.#', '#####']);
  });

  test('is read under a mode that is given besides', () => {
    expect(optionsIn('zapador', 'set first-open tile\nset width 8', { mode: 'classic' })).toEqual({
      mode: 'classic',
      firstOpen: 'tile',
      width: 8,
    });
  });

  test.each([
    ['\nset seed x', 'invalid-option', 2],
    ['\nset colour red', 'unknown-option', 2],
    ['\nset seed', 'invalid-action', 2],
    ['set seed 1\nset seed 2', 'conflicting-options', 2],
    ['\nset level 2', 'conflicting-options', 2],
    ['wait 1\nset seed 1', 'invalid-action', 2],
    ['wait 1\nboard\n.....\nend', 'invalid-action', 2],
    ['\nboard\n.....', 'invalid-action', 2],
    ['\nboard\nend', 'board-empty', 2],
    ['\nboard\n.....\n..?..\nend', 'board-unknown-symbol', 4],
  ])('%j is refused with its line', (script, code, line) => {
    const error = thrownBy(() => optionsIn('lumbricina', script, { level: 1 }));
    expect(error).toMatchObject({ code, line });
  });
});
