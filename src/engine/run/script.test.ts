import { expect, test } from 'vitest';
import { A_DIRECTION, A_TILE, NO_FIELDS, formatAction, parseAction } from '../contract/actions.ts';
import { thrownBy, toy } from '../testing.ts';
import { startRun } from './run.ts';
import { parseScript, playScript } from './script.ts';

const MOVES = {
  move: A_DIRECTION,
  open: A_TILE,
  place: { ...A_TILE, slot: (slot) => slot === undefined || Number.isInteger(slot) },
  bomb: NO_FIELDS,
};

test.each([
  ['move left', { type: 'move', dir: 'left' }],
  ['open 3 4', { type: 'open', x: 3, y: 4 }],
  ['place 0 1', { type: 'place', x: 0, y: 1 }],
  ['place 0 1 2', { type: 'place', x: 0, y: 1, slot: 2 }],
  ['bomb', { type: 'bomb' }],
  ['assist hint', { type: 'assist', reason: 'hint' }],
  ['control piece ##/#.', { type: 'control', name: 'piece', value: '##/#.' }],
])('"%s" goes there and back', (text, action) => {
  expect(parseAction(MOVES, text)).toStrictEqual(action);
  expect(formatAction(action)).toBe(text);
});

test('a script may have comments, blank lines, any line ends and several actions a line', () => {
  expect(
    parseScript(MOVES, '\ufeff# opening\r\n\r\nmove up; wait 50  # then\rcontrol piece #\n'),
  ).toEqual([
    { line: 3, action: { type: 'move', dir: 'up' } },
    { line: 3, wait: 50 },
    { line: 4, action: { type: 'control', name: 'piece', value: '#' } },
  ]);
});

test.each(['jump', 'move', 'move left now', 'open 3', 'open 3 x', 'open 1.5 2', 'wait', 'wait -1'])(
  '"%s" is an error with its line',
  (text) => {
    expect(thrownBy(() => parseScript(MOVES, `bomb\n${text}`))).toMatchObject({
      code: 'invalid-action',
      line: 2,
    });
  },
);

test('an action that the rules refuse is an error with its line', () => {
  expect(thrownBy(() => playScript(startRun(toy), 'move up\nmove down'))).toMatchObject({
    code: 'refused-action',
    line: 2,
  });
});
