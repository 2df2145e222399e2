import { expect, test } from 'vitest';
import { burbujas } from '../../games/burbujas/index.ts';
import { checks } from '../../games/burbujas/testing/checks.ts';
import { startOn, withSecondVersion } from '../../games/testing.ts';
import { stageBoard } from '../../stage/testing.ts';
import { worthArt } from './art/bubble.ts';
import { createBoard } from './board.ts';

const later = withSecondVersion(burbujas, checks.secondVersion);

test.each([
  [1, '+288'],
  [2, '+216'],
])('under version %i, a group of five under the pointer is labelled %s', (rules, worth) => {
  const { board, draw } = stageBoard(createBoard, startOn(later, 'rrrrrb\n......', { rules }));
  board.hover({ x: 1.5, y: 0.5, isTouch: false });
  expect(draw().findLast(([name]) => name === 'stamp')[1]).toBe(worthArt(worth));
});
