import { expect, test } from 'vitest';
import { bombardero } from '../../games/bombardero/index.ts';
import { lines, play, startOn, withSecondVersion } from '../../games/testing.ts';
import { stageBoard } from '../../stage/testing.ts';
import { bombArt } from './art/bomb.ts';
import { createBoard } from './board.ts';

const later = withSecondVersion(bombardero, { fuseTicks: 200 });

test.each([
  [1, 8, 2],
  [2, 6, 1],
])(
  'under version %i, a second leaves %i twelfths of a fuse, and the number %i',
  (rules, stage, seconds) => {
    const run = startOn(later, lines('#######', '#P..#M#', '#######'), { rules });
    const calls = stageBoard(createBoard, play(run, 'bomb; wait 100')).draw();
    expect(calls).toContainEqual(['stamp', bombArt(stage, seconds), 2, 1, undefined]);
  },
);
