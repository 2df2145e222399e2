import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paramsOf, refusalOf, sample } from './testing.ts';
import { parseReplay, resumeRun } from '../../engine/run/replay.ts';
import { startRun } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { challengeOf, ghostChallengeOf, parseJson, readLevel, settleLevel } from './formats.ts';
import {
  challengeAddress,
  challengeInLink,
  ghostLink,
  levelAddress,
  levelInLink,
  linkTo,
  replayInLink,
  watchAddress,
} from './links.ts';
import { pack } from './packing.ts';

const zapador = findGame('zapador');
const BOARD = ['...*.', '.....', '.....', '*....', '.....'];
const LEVEL = { name: 'Dos minas <b>Ñ</b>', mode: 'original', level: 1, seed: 7, board: BOARD };
const WON = { status: 'won', score: 6400, tick: 250 };

const level = readLevel(parseJson(sample('level-1.level.json')));
const replay = parseReplay(sample('replay-1.replay.json'));
const challenge = challengeOf(resumeRun(zapador, replay));
const withGhost = ghostChallengeOf(resumeRun(zapador, replay), 'Ana');
const holding = (name: string, value: unknown) =>
  new URLSearchParams({ [name]: pack(JSON.stringify(value)) });

test('the samples of format 1 open', () => {
  expect(resumeRun(zapador, replay).look()).toMatchObject(WON);
  const linked = replayInLink(paramsOf(sample('replay-link-1.txt')));
  expect(resumeRun(zapador, linked).look()).toMatchObject(WON);
  expect(settleLevel(zapador, level)).toMatchObject(LEVEL);
  expect(levelInLink(zapador, paramsOf(sample('level-link-1.txt')))).toMatchObject(LEVEL);
  expect(challengeInLink(zapador, paramsOf(sample('challenge-link-1.txt')))).toMatchObject({
    options: { seed: 7, board: BOARD.join('\n') },
    beat: 6400,
  });
});

test('the sample of a challenge with a ghost opens', () => {
  const opened = challengeInLink(zapador, paramsOf(sample('challenge-link-2.txt')));
  expect(opened).toMatchObject({ name: '<b>Ñ</b>', replay });
});

test('the samples of an arena open', () => {
  const party = findGame('bombardero');
  const board = ['#######', '#1...2#', '#.#.#.#', '#3...4#', '#######'];
  const arena = { name: 'Pati', mode: 'party', board };
  const filed = readLevel(parseJson(sample('arena-1.level.json')));
  expect(settleLevel(party, filed)).toMatchObject(arena);
  expect(levelInLink(party, paramsOf(sample('arena-link-1.txt')))).toMatchObject(arena);
});

test('a challenger’s name is cleaned like any other', () => {
  const params = holding('data', { ...withGhost, name: `\u202e${'n'.repeat(5000)}` });
  expect(challengeInLink(zapador, params)).toMatchObject({ name: 'n'.repeat(30) });
});

test('a ghost gets a link only if a friend’s page would take it', () => {
  const run = startRun(zapador);
  for (let marks = 0; marks < 200_000; marks++) run.act({ type: 'mark', x: 0, y: 0 });
  expect(challengeInLink(zapador, paramsOf(ghostLink(run, 'Ana')!))).toMatchObject({ name: 'Ana' });
  run.act({ type: 'mark', x: 0, y: 0 });
  expect(ghostLink(run, 'Ana')).toBeUndefined();
});

test('each address gives back what it was made of', () => {
  expect(replayInLink(paramsOf(watchAddress(replay, 'end')))).toEqual(replay);
  expect(levelInLink(zapador, paramsOf(levelAddress(level)))).toEqual(level);
  const daily = challengeOf(startRun(zapador, { daily: '2025-06-14' }));
  expect(challengeInLink(zapador, paramsOf(challengeAddress(daily)))).toEqual(daily);
});

test('a link keeps the arcade’s folder, and one that no browser would open is not offered', () => {
  expect(linkTo('#/zapador')).toBe('https://example.org/arcade/#/zapador');
  expect(refusalOf(() => linkTo(`#${'a'.repeat(1_000_000)}`))).toBe('link-too-large');
});

test.each([
  [{ format: 2, board: 'anything' }, 'newer-version'],
  [{ game: 'gloton' }, 'link-altered'],
  [{ name: 'n'.repeat(61) }, 'link-altered'],
  [{ board: ['..x'] }, 'board-unknown-symbol'],
  [{ board: ['.'.repeat(101)] }, 'board-too-large'],
  [{ mode: 'tray' }, 'invalid-option'],
])('a level with %o is refused as %s', (change, code) => {
  const params = holding('data', { ...level, ...change });
  expect(refusalOf(() => levelInLink(zapador, params))).toBe(code);
});

test.each([
  [{ options: { rules: 99 } }, 'newer-version'],
  [{ options: { colour: 'red' } }, 'unknown-option'],
  [{ beat: -1 }, 'link-altered'],
  [{ format: 2, name: 'Ana' }, 'link-altered'],
  [{ format: 2, name: 'Ana', replay: 7 }, 'replay-malformed'],
  [{ format: 3 }, 'newer-version'],
])('a challenge with %o is refused as %s', (change, code) => {
  const params = holding('data', { ...challenge, ...change });
  expect(refusalOf(() => challengeInLink(zapador, params))).toBe(code);
});

test('a link that has lost its data is cut short', () => {
  expect(refusalOf(() => levelInLink(zapador, new URLSearchParams()))).toBe('link-cut-short');
});

const readers = [
  { name: 'data', whole: level, read: (params: URLSearchParams) => levelInLink(zapador, params) },
  {
    name: 'data',
    whole: challenge,
    read: (params: URLSearchParams) => challengeInLink(zapador, params),
  },
  {
    name: 'replay',
    whole: replay,
    read: (params: URLSearchParams) => resumeRun(zapador, replayInLink(params)),
  },
];

test.each(readers)('any JSON in any field is read or refused by name (%#)', (reader) => {
  const { name, whole, read } = reader;
  const spoilt = fc
    .tuple(fc.constantFrom(...Object.keys(whole)), fc.jsonValue())
    .map(([field, value]) => ({ ...whole, [field]: value }));
  const values = fc.sample(fc.oneof(spoilt, fc.jsonValue()), { seed: 1, numRuns: 400 });
  const refusals = values.filter((value) => refusalOf(() => read(holding(name, value))));
  expect(refusals.length).toBeGreaterThan(350);
});
