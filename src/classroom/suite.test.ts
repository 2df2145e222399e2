import { expect, test } from 'vitest';
import { codeOf } from '../engine/faults/builds.ts';
import { findGame } from '../games/index.ts';
import { gradeTest } from './suite.ts';

const game = findGame('lumbricina');
const GOLD = 'board\n...........\n...y.......\n..........r\nend\nwait 184\n';
const caughtBy = (id, text) => gradeTest(findGame(id), text).catches.map((fault) => fault.id);

test('a test catches the faults under which it fails, and no others', () => {
  expect(caughtBy('lumbricina', `${GOLD}expect length 3`)).toEqual(['gold-grows']);
  expect(gradeTest(game, `${GOLD}expect speed 5`)).toEqual({ catches: [] });
});

test('a test may try what the rules refuse', () => {
  const script = 'board\n########\n#@$$ ..#\n########\nend\nmove right\nexpect pushes 0';
  expect(caughtBy('almacenero', script)).toEqual(['two-boxes-pushed']);
});

test.each([
  [`${GOLD}expect length 4`, 'true game. Expected length = 4, but it is 3 (line 7)'],
  [GOLD, 'no "expect"'],
  ['jump', '(line 1)'],
  ['wait 60001; expect tick > 0', 'too long'],
  ['set mode party\nexpect score 0', 'solo mode'],
  ['set daily 2027-03-10\nexpect score 0', 'daily'],
  [`set build ${codeOf(game, [])}\nexpect score 0`, 'build'],
])('%j does not count', (script, why) => {
  expect(gradeTest(game, script)).toEqual({ problem: expect.stringContaining(why), catches: [] });
});
