import { expect, test } from 'vitest';
import { lumbricina } from '../../games/lumbricina/index.ts';
import { bedAhead, step } from '../../games/lumbricina/testing/play.ts';
import { startOn, withSecondVersion } from '../../games/testing.ts';
import { stageBoard } from '../../stage/testing.ts';
import { createBoard } from './board.ts';

const later = withSecondVersion(lumbricina, { bonusSteps: 40 });

test.each([
  [1, 40 / 50],
  [2, 30 / 40],
])('under version %i, ten steps leave %f of the ring round a bonus pill', (rules, share) => {
  const run = step(startOn(later, bedAhead('...............b'), { rules }), 10);
  const rings = stageBoard(createBoard, run).draw();
  const [, , , , from, to] = rings.find(([name, x]) => name === 'arc' && x === 4.5);
  expect((to - from) / (2 * Math.PI)).toBeCloseTo(share);
});
