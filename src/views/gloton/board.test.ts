import { expect, test } from 'vitest';
import { gloton } from '../../games/gloton/index.ts';
import { checks } from '../../games/gloton/testing/checks.ts';
import { lines, play, startOn, withSecondVersion } from '../../games/testing.ts';
import { stageBoard } from '../../stage/testing.ts';
import { createBoard } from './board.ts';

const later = withSecondVersion(gloton, checks.secondVersion);

test.each([
  [1, 7 / 8],
  [2, 3 / 4],
])('under version %i, a second of trance leaves %f of its ring', (rules, share) => {
  const run = play(startOn(later, lines('#######', '#Po#..#', '#######'), { rules }), 'move right');
  while (run.score === 0) run.advance(1);
  run.advance(100);
  const [, , , , from, to] = stageBoard(createBoard, run)
    .draw()
    .findLast(([name]) => name === 'arc');
  expect((to - from) / (2 * Math.PI)).toBeCloseTo(share);
});
