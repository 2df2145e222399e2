import { expect, test } from 'vitest';
import { caputxeta } from '../../games/caputxeta/index.ts';
import { lines, play, startOn, withSecondVersion } from '../../games/testing.ts';
import { stageBoard } from '../../stage/testing.ts';
import { createBoard } from './board.ts';
import { view } from './index.ts';

const later = withSecondVersion(caputxeta, { firstTarget: 300, ticksAway: 500 });

test.each([
  [1, '26%'],
  [2, '33%'],
])('under version %i, a melon fills %s of the basket', (rules, full) => {
  const run = startOn(later, lines('#########', '#C4#....#', '#########'), { rules });
  expect(view.figures(play(run, 'move right; wait 15').look()).at(-1).value).toBe(full);
});

test.each([
  [1, 9 / 10],
  [2, 4 / 5],
])("under version %i, a second after a catch leaves %f of the den's ring", (rules, share) => {
  const run = startOn(later, lines('####', '#WC#', '####'), { rules });
  while (run.look().stats.lives === 3) run.advance(1);
  const calls = stageBoard(createBoard, play(run, 'wait 100')).draw();
  const [, , , , from, to] = calls.find(
    ([name, x, , radius]) => name === 'arc' && x === 1.5 && radius === 0.76,
  );
  expect((to - from) / (2 * Math.PI)).toBeCloseTo(share);
});
