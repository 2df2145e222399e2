import { expect, test, vi } from 'vitest';
import { createDice } from '../../../engine/board/random.ts';
import { autoplay } from '../../../engine/bots/episode.ts';
import { startRun } from '../../../engine/run/run.ts';
import { almacenero } from '../index.ts';
import { ROOM, runOn, walk } from '../testing/play.ts';
import { judge } from './advice.ts';

vi.mock('./advice.ts', { spy: true });

const maker = await almacenero.load.bot();

function play(run, skill, shouldStop = ({ actionCount }) => actionCount > 5000) {
  return autoplay(
    run,
    maker.createBot(run.setup.mode, skill, createDice(1), run.ruleset.laws),
    shouldStop,
  );
}

test.each(['original', 'classic'] as const)(
  'each skill wins mode %s, and the better scores more',
  (mode) => {
    const runs = ['casual', 'good', 'best'].map((skill) =>
      play(startRun(almacenero, { mode }), skill),
    );
    expect(runs.map(({ status }) => status)).toEqual(['won', 'won', 'won']);
    const [casual, good, best] = runs;
    expect(casual.score).toBeLessThan(good.score);
    expect(good.score).toBeLessThan(best.score);
    expect(casual.actionCount).toBeGreaterThan(best.actionCount);
    expect(best.tick).toBe(0);
  },
);

test('it starts a spoilt level again, and wins with the fewest pushes', () => {
  const run = play(walk(runOn(ROOM), 'drU'), 'best');
  expect(run.observe()).toMatchObject({ status: 'won', stats: { pushes: 6 } });
});

test('it thinks again when someone else has moved', () => {
  const run = runOn(ROOM);
  const bot = maker.createBot('original', 'best', createDice(1), run.ruleset.laws);
  autoplay(run, bot, () => run.look().stats.steps === 1);
  run.act({ type: 'move', dir: 'left' });
  expect(autoplay(run, bot, () => run.actionCount > 100).status).toBe('won');
});

test('it gives up on a level that cannot be won', () => {
  const run = play(runOn('#.@$-#'), 'best');
  expect(run.observe()).toMatchObject({ status: 'playing', stats: { steps: 0 } });
  expect(run.actionCount).toBe(1);
});

test('on the largest board, where each look at the clock is slow, it takes a quarter of them', () => {
  const looksFor = (side: number) => {
    const board = Array.from({ length: side }, (_, y) => (y ? '' : '@$.').padEnd(side, '#'));
    expect(play(runOn(board.join('\n')), 'best').status).toBe('won');
    return vi.mocked(judge).mock.lastCall![1];
  };
  expect(looksFor(100)).toBe(looksFor(10) / 4);
});
