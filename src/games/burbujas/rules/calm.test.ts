import { expect, test } from 'vitest';
import { createDice, pick } from '../../../engine/board/random.ts';
import { startRun } from '../../../engine/run/run.ts';
import { play, startOn } from '../../testing.ts';
import { burbujas } from '../index.ts';
import { dealSolvable } from './dealer.ts';
import { LAWS } from './laws.ts';

const CALM = { mode: 'calm' };
const SEEDS = [...Array(20).keys()];
const EVERY_LEVEL = [1, 2, 3, 4, 5];

function popAll(run, pops) {
  return play(run, pops.map(({ x, y }) => `wait 20; pop ${x} ${y}`).join('\n'));
}

const solutionOf = (seed, level) =>
  dealSolvable(createDice(seed), LAWS.size, LAWS.levels[level - 1].colours).solution;

test('U10: no wave ever comes', () => {
  const run = play(startOn(burbujas, 'rr\n..', CALM), 'wait 100000');
  expect(run.observe()).toMatchObject({ board: ['rr', '..'], stats: { nextWave: 0 } });
  expect(run.look().detail.waveTicks).toBe(0);
});

test.each(EVERY_LEVEL)('U10: boards of level %i are full, and can be emptied', (level) => {
  for (const seed of SEEDS) {
    const run = startRun(burbujas, { ...CALM, seed, level });
    expect(run.look().stats.bubbles).toBe(180);
    expect(new Set(run.look().detail.tiles).size).toBe([3, 3, 4, 4, 5][level - 1]);
    expect(popAll(run, solutionOf(seed, level)).status).toBe(level < 5 ? 'cleared' : 'won');
  }
});

test.each([
  [1, 3],
  [3, 4],
  [5, 5],
])('U10: boards of level %i look random, and popping at random empties none', (level, colours) => {
  let [across, down] = [0, 0];
  for (const seed of SEEDS) {
    const run = startRun(burbujas, { ...CALM, seed, level });
    const { tiles } = run.look().detail;
    for (let tile = 0; tile < 180; tile++) {
      if (tile % 12 < 11 && tiles[tile] === tiles[tile + 1]) across++;
      if (tiles[tile] === tiles[tile + 12]) down++;
    }
    const dice = createDice(seed);
    while (run.status === 'playing') {
      const pops = play(run, 'wait 20').legalActions();
      run.act(
        pick(
          dice,
          pops.filter(({ type }) => type === 'pop'),
        ),
      );
    }
    expect(run.status).toBe('lost');
  }
  expect(Math.abs(across / (165 * SEEDS.length) - 1 / colours)).toBeLessThan(0.07);
  expect(Math.abs(down / (168 * SEEDS.length) - 1 / colours)).toBeLessThan(0.07);
});

test('U10: stuck is lost, from the start too; with waves it is not', () => {
  const stuck = { status: 'lost', cause: 'stuck' };
  expect(play(startOn(burbujas, 'rrb', CALM), 'pop 0 0').look()).toMatchObject(stuck);
  expect(startOn(burbujas, 'rb', CALM).look()).toMatchObject(stuck);
  expect(play(startOn(burbujas, 'rrb'), 'pop 0 0').status).toBe('playing');
});

test('A6: undo leaves a loss and restores board and score, but not the clock', () => {
  const run = play(startOn(burbujas, 'rrb\nbbb\n..g', CALM), 'pop 0 0; wait 30');
  const before = run.observe();
  const after = play(run, 'pop 0 0').observe();
  expect(after.status).toBe('lost');
  expect(play(run, 'undo; wait 5').observe()).toEqual({ ...before, tick: 35, assisted: true });
  expect(play(run, 'redo').observe()).toEqual({ ...after, tick: 35, assisted: true });
});

test('A6: there is no undo with waves, nor across `next`', () => {
  expect(play(startOn(burbujas, 'rrbb'), 'pop 0 0').act({ type: 'undo' })).toBe(false);
  const run = play(popAll(startRun(burbujas, CALM), solutionOf(0, 1)), 'next');
  expect(run.look()).toMatchObject({ level: 2, stats: { bubbles: 180 } });
  expect(run.act({ type: 'undo' })).toBe(false);
});
