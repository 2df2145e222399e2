import { expect, test } from 'vitest';
import { createDice, pick } from '../../../engine/board/random.ts';
import { startRun } from '../../../engine/run/run.ts';
import { botPlays, play, startOn } from '../../testing.ts';
import { burbujas } from '../index.ts';

const adviser = await burbujas.load.hint();
const ENDLESS = { now: () => 0, report() {} };
const CALM = { mode: 'calm' };
const isCleared = ({ status }) => status === 'cleared' || status === 'won';

async function clears(skill, options, games) {
  let cleared = 0;
  for (let seed = 1; seed <= games; seed++) {
    const run = await botPlays(startRun(burbujas, { ...options, seed }), skill, isCleared);
    if (isCleared(run)) cleared++;
  }
  return cleared;
}

test('U7: a casual player clears level 1, and level 5 needs skill', async () => {
  expect(await clears('casual', { level: 1 }, 10)).toBeGreaterThanOrEqual(9);
  expect(await clears('casual', { level: 5 }, 10)).toBeLessThan(3);
  expect(await clears('good', { level: 5 }, 10)).toBeGreaterThanOrEqual(5);
});

test('U8: the next level starts afresh, with the score kept and a whole wave time', async () => {
  const run = await botPlays(startRun(burbujas), 'best', isCleared);
  const { score, status } = run;
  expect(status).toBe('cleared');
  const stats = { bubbles: 36, nextWave: 400 };
  expect(play(run, 'next').look()).toMatchObject({ level: 2, score, stats });
});

test('bots empty calm boards, taking pops back when they must', async () => {
  expect(await clears('best', { ...CALM, level: 3 }, 2)).toBe(2);
  expect(await clears('casual', CALM, 6)).toBeGreaterThanOrEqual(3);
});

function canBeEmptied(run) {
  if (run.status !== 'playing') return run.status === 'won';
  const pops = run.legalActions().filter(({ type }) => type === 'pop');
  return pops.some(({ x, y }) => canBeEmptied(play(run.clone(), `pop ${x} ${y}; wait 20`)));
}

test('on small boards the hint agrees with trying every pop through the rules', () => {
  const dice = createDice(1);
  const verdicts = new Set();
  for (let boards = 0; boards < 150; boards++) {
    const board = 'xxx\nxxx\nxxx'.replace(/x/g, () =>
      pick(dice, 'rrbbg.'.slice(0, 4 + (boards % 3))),
    );
    const run = startOn(burbujas, board, CALM);
    const { verdict, at } = adviser.advise(run.look(), null, ENDLESS);
    verdicts.add(verdict);
    expect(verdict).toBe(canBeEmptied(run) ? 'solvable' : 'unsolvable');
    if (at) expect(canBeEmptied(play(run, `pop ${at.x} ${at.y}; wait 20`))).toBe(true);
  }
  expect(verdicts.size).toBe(2);
});

test('following the hints empties a dealt board', () => {
  const run = startRun(burbujas, { ...CALM, level: 3, seed: 1 });
  while (run.status === 'playing') {
    const { at } = adviser.advise(run.look(), null, ENDLESS);
    play(run, `pop ${at.x} ${at.y}; wait 20`);
  }
  expect(run.status).toBe('cleared');
});

test('a hint that runs out of time says so, and still names a group', () => {
  const run = startRun(burbujas, { ...CALM, level: 5 });
  let now = 0;
  const shares = [];
  const hurried = { now: () => (now += 1000), report: (share) => shares.push(share) };
  const { verdict, at } = adviser.advise(run.look(), null, hurried);
  expect(verdict).toBe('unknown');
  expect(shares.at(-1)).toBe(1);
  expect(run.act({ type: 'pop', ...at })).toBe(true);
});
