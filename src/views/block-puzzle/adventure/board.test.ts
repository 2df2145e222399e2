import { expect, test } from 'vitest';
import { adventure } from '../../../games/block-puzzle/adventure/index.ts';
import { lines, play, startOn } from '../../../games/testing.ts';
import { stageBoard } from '../../../stage/testing.ts';
import { createBoard } from './board.ts';

const on = (rows, pieces) => startOn(adventure, lines(...rows), { pieces });
const staged = (run) => stageBoard(createBoard, run, { keep() {} });

test('a screen reader is told what a line did to each thing', () => {
  const { board, screen } = staged(on(['oOB.', '....'], ['#', '#']));
  board.tap({ x: 3.5, y: 0.5 }, 'primary');
  expect(screen.announced).toContain(
    'A cage opens. The bell needs two lines at once. 1 of 3 freed. Placed at row 1, column 4.',
  );
});

test('a screen reader can ask for the coming pieces and the marked tiles', () => {
  const { board, screen } = staged(on(['...', '.B.'], ['#', '#', '#', '##']));
  board.press('tertiary');
  expect(screen.announced).toContain(
    'Pieces left: 4. Coming: Horizontal line of 2. To free: Bell, row 2, column 2.',
  );
});

test('a game that has used its last piece opens, and takes no more presses', () => {
  const { board, run } = staged(play(on(['o..', '...'], ['#']), 'place 1 1 0'));
  board.press('left');
  board.tap({ x: 1.5, y: 0.5 }, 'primary');
  expect(run.observe()).toMatchObject({ cause: 'no-pieces', stats: { used: 1 } });
});
