import { expect, test } from 'vitest';
import { startRun } from '../../engine/run/run.ts';
import { play, startOn, withSecondVersion } from '../../games/testing.ts';
import { zapador } from '../../games/zapador/index.ts';
import { checks, MINES } from '../../games/zapador/testing/checks.ts';
import { stageBoard } from '../../stage/testing.ts';
import { numberArt } from './art/lawn.ts';
import { createBoard } from './board.ts';

const stampsOf = (run) =>
  stageBoard(createBoard, run, { keep() {} })
    .draw()
    .filter(([name]) => name === 'stamp');

test.each([
  [1, 4],
  [2, 8],
])('under version %i, an opening in the corner shows %i numbers', (rules, count) => {
  const later = withSecondVersion(zapador, checks.secondVersion);
  const run = play(startOn(later, MINES, { rules }), 'open 0 0');
  expect(stampsOf(run).filter(([, art]) => art === numberArt(1))).toHaveLength(count);
});

test.each([
  [1, 10 * 10],
  [2, 12 * 8],
])('under version %i, the first level is a lawn of %i tiles', (rules, count) => {
  const { levels } = zapador.rulesets.solo[0].laws;
  const original = [{ width: 12, height: 8, mines: 10 }];
  const later = withSecondVersion(zapador, { levels: { ...levels, original } });
  expect(stampsOf(startRun(later, { rules }))).toHaveLength(count);
});
