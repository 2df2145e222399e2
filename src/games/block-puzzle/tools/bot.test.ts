import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { botPlays, startOn } from '../../testing.ts';
import { blockPuzzle } from '../index.ts';

const adviser = await blockPuzzle.load.hint();
const hintFor = (run) => adviser.advise(run.look(), null, undefined, run.ruleset);

async function meanLines(skill, options, games) {
  let lines = 0;
  for (let seed = 1; seed <= games; seed++) {
    const run = await botPlays(startRun(blockPuzzle, { ...options, seed }), skill);
    lines += run.look().stats.lines;
  }
  return lines / games;
}

test('a casual player clears fewer lines on each harder level, and the best bot more', async () => {
  const lines = [];
  for (const level of [1, 2, 3]) lines.push(await meanLines('casual', { level }, 30));
  expect(lines).toEqual(lines.toSorted((a, b) => b - a));
  expect(await meanLines('best', { level: 3 }, 20)).toBeGreaterThan(1.5 * lines[2]);
});

test('a tray is planned as a whole', async () => {
  const single = await meanLines('good', { level: 3 }, 8);
  expect(await meanLines('good', { level: 3, mode: 'tray' }, 8)).toBeGreaterThan(2 * single);
});

test('the hint takes two lines that are there for the taking', () => {
  const board = `${'########..\n'.repeat(2)}${'..........\n'.repeat(8)}`;
  const run = startOn(blockPuzzle, board, { pieces: ['##/##'] });
  expect(hintFor(run)).toEqual({ action: { type: 'place', x: 8, y: 0 }, lines: 2 });
});

test('with a tray, following the hints finds the one order that places all three', () => {
  const board = '#.#.\n.#.#\n###.\n.#.#';
  const run = startOn(blockPuzzle, board, { mode: 'tray', pieces: ['####', '####', '#'] });
  expect(hintFor(run).action).toEqual({ type: 'place', x: 3, y: 2, slot: 2 });
  for (let piece = 0; piece < 3; piece++) expect(run.act(hintFor(run).action)).toBe(true);
});

test('there is no hint once the game is over', () => {
  expect(hintFor(startOn(blockPuzzle, '.', { pieces: ['##'] }))).toBeNull();
});
