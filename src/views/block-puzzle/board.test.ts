import { expect, test } from 'vitest';
import { startRun } from '../../engine/run/run.ts';
import { blockPuzzle } from '../../games/block-puzzle/index.ts';
import { lines, startOn, withSecondVersion } from '../../games/testing.ts';
import { stageBoard } from '../../stage/testing.ts';
import { sparkArt, tileArt } from './art/tile.ts';
import { createBoard } from './board.ts';
import { view } from './index.ts';

function stampsOf(art, run) {
  const { board, draw } = stageBoard(createBoard, run, { keep() {} });
  // The wall's pattern needs a real canvas, and the pieces are not on its layer.
  board.layers = [];
  return draw().filter(([name, stamped]) => name === 'stamp' && stamped === art);
}

test.each([
  [1, 3],
  [2, 2],
])('under version %i, the tray shows %i pieces', (rules, count) => {
  const later = withSecondVersion(blockPuzzle, { traySlots: 2 });
  const run = startRun(later, { rules, mode: 'tray', pieces: ['##', '#', '#'] });
  expect(stampsOf(tileArt('dot'), run)).toHaveLength(count - 1);
});

test.each([
  [1, 3],
  [2, 0],
])('under version %i, a piece held over the gap in a column lights %i tiles', (rules, count) => {
  const { laws } = blockPuzzle.rulesets.solo[0];
  const onlyRows = (tiling) => ({ rows: laws.fullLines(tiling).rows, columns: [] });
  const later = withSecondVersion(blockPuzzle, { fullLines: onlyRows });
  const run = startOn(later, lines('...', '#..', '#..'), { rules, pieces: ['#'] });
  expect(stampsOf(sparkArt, run)).toHaveLength(count);
});

test('the legend gives the points of the laws that it is shown for', () => {
  const { laws } = blockPuzzle.rulesets.solo[0].amend({ pointsPerBlock: 12, linesBonus: 30 });
  const figures = view.legend(laws).flatMap(({ gives }) => gives.match(/\d+/g) ?? []);
  expect(figures).toEqual(['12', '60', '180', '360']);
});
