import { expect, test } from 'vitest';
import { laterToy, thrownBy, toy } from '../testing.ts';
import { parseReplay, readReplay, resumeRun, toReplay } from './replay.ts';
import { startRun } from './run.ts';
import { playScript } from './script.ts';

const replay = toReplay(
  playScript(startRun(toy, { seed: 9 }), 'wait 5; move right; wait 3; move right; wait 2'),
);
const open = (value, options?) => resumeRun(toy, readReplay(value), options);

test('a replay is plain JSON that names its format and its rules', () => {
  expect(replay).toEqual({
    format: 1,
    game: 'toy',
    rules: 1,
    options: { seed: 9, level: 1, mode: 'original', size: 5 },
    actions: [
      [5, 'move right'],
      [8, 'move right'],
    ],
    tick: 10,
    result: { status: 'playing', score: 20 },
  });
  expect(toReplay(resumeRun(toy, parseReplay(`\ufeff${JSON.stringify(replay)}\r\n`)))).toEqual(
    replay,
  );
});

test('after a change of rules an old replay keeps its result, and new runs take the new rules', () => {
  expect(resumeRun(laterToy, replay).score).toBe(20);
  const newer = playScript(startRun(laterToy), 'move right; move right');
  expect([newer.score, toReplay(newer).rules]).toEqual([50, 2]);
  expect(playScript(startRun(laterToy, { rules: 1 }), 'move right').score).toBe(10);
  expect(thrownBy(() => open(toReplay(newer))).code).toBe('newer-version');
});

test('a daily challenge is recorded as its day alone', () => {
  const run = startRun(toy, { daily: '2026-12-25' });
  expect(toReplay(run).options).toEqual({ daily: '2026-12-25' });
  expect(open(toReplay(run)).setup).toEqual(run.setup);
});

test.each([
  [{ format: undefined }, 'replay-malformed', '"format"'],
  [{ format: 0 }, 'replay-malformed', '"format"'],
  [{ format: 2 }, 'newer-version', 'format version is 2'],
  [{ game: 7 }, 'replay-malformed', '"game"'],
  [{ game: 'other' }, 'replay-malformed', 'not a replay of toy'],
  [{ rules: 0 }, 'replay-malformed', '"rules"'],
  [{ options: [] }, 'replay-malformed', '"options"'],
  [{ options: { speed: 2 } }, 'unknown-option', '"speed"'],
  [{ actions: {} }, 'replay-malformed', '"actions"'],
  [{ tick: -1 }, 'replay-malformed', '"tick"'],
  [{ result: 3 }, 'replay-malformed', '"result"'],
  [
    { actions: [[1, 'move up'], 'move up'] },
    'replay-malformed',
    'action 2 is not a tick and a text',
  ],
  [
    {
      actions: [
        [2, 'move up'],
        [1, 'move up'],
      ],
    },
    'replay-malformed',
    'action 2, at tick 1',
  ],
  [{ actions: [[11, 'move up']] }, 'replay-malformed', 'action 1, at tick 11'],
  [{ actions: [[1, 'jump']] }, 'replay-malformed', '"jump", is no action'],
  [{ actions: [[1, 'move down']] }, 'refused-action', 'action 1, "move down" at tick 1'],
  [
    {
      actions: [
        [1, 'move left'],
        [2, 'undo'],
      ],
    },
    'refused-action',
    'action 2',
  ],
  [
    { actions: [[1, 'move left']], result: undefined },
    'replay-mismatch',
    'lost with 0 points at tick 1',
  ],
  [{ result: { status: 'playing', score: 21 } }, 'replay-mismatch', '20 points'],
  [{ result: { status: 'won', score: 20 } }, 'replay-mismatch', 'playing'],
])('a replay with %j is refused as %s', (change, code, words) => {
  const error = thrownBy(() => open({ ...replay, ...change }));
  expect(error.code).toBe(code);
  expect(error.message).toContain(words);
});

test('a replay file that is cut short, no object, or over 5 MB is refused', () => {
  const text = JSON.stringify(replay);
  expect(thrownBy(() => parseReplay(text.slice(0, -9))).code).toBe('replay-malformed');
  expect(thrownBy(() => parseReplay('null')).code).toBe('replay-malformed');
  expect(parseReplay(text.padEnd(5 * 1024 * 1024)).tick).toBe(10);
  expect(thrownBy(() => parseReplay(text.padEnd(5 * 1024 * 1024 + 1))).code).toBe(
    'replay-too-long',
  );
});

test('a replay from outside has six hours of real time at most, and a save any length', () => {
  const timed = { ...replay, options: { mode: 'timed' }, actions: [], result: undefined };
  expect(open({ ...timed, tick: 2_160_000 }).score).toBe(2_160_000);
  expect(thrownBy(() => open({ ...timed, tick: 2_160_001 })).facts).toEqual({
    subject: 'ticks',
    limit: 2_160_000,
  });
  expect(open({ ...timed, tick: 2_160_001 }, { trusted: true }).tick).toBe(2_160_001);
  expect(open({ ...replay, tick: 1e12 }).tick).toBe(1e12);
});

test('a replay from outside has 200,000 actions at most, and a save any number', () => {
  const withActions = (length) => ({
    ...replay,
    result: undefined,
    actions: Array.from({ length }, () => [0, 'assist hint']),
  });
  expect(open(withActions(200_000)).actionCount).toBe(200_000);
  expect(thrownBy(() => open(withActions(200_001))).code).toBe('replay-too-long');
  expect(open(withActions(200_001), { trusted: true }).actionCount).toBe(200_001);
});

test('a replay may end on the tick of its last action', () => {
  expect(open({ ...replay, tick: 8 }).look()).toMatchObject({ tick: 8, score: 20 });
});
