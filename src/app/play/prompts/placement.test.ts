import { expect, it } from 'vitest';
import type { Extent } from '../../../stage/board.ts';
import { overlap, placePrompt, type Surroundings } from './placement.ts';

const area = (left: number, top: number, width: number, height: number): Extent => ({
  left,
  top,
  width,
  height,
});

/** With a text that is 300 px long on one line. */
function around(screen: Extent, board: Extent, ...obstacles: Extent[]): Surroundings {
  const measure: Surroundings['measure'] = (most) => ({
    width: Math.min(300, most),
    height: 10 + 20 * Math.ceil(300 / most),
  });
  return { screen, board, obstacles, measure };
}

it.each([
  ['over a board on an upright phone', area(0, 0, 360, 640), area(5, 170, 350, 240)],
  ['beside one that fills the height', area(0, 0, 640, 360), area(100, 0, 360, 360)],
])('stands %s, and covers none of it', (_, screen, board) => {
  const place = placePrompt(around(screen, board));
  expect(overlap(place, board)).toBe(0);
  expect(overlap(place, screen)).toBe(place.width * place.height);
});

it('on a board that fills the screen, gives way to the player wherever he goes', () => {
  const screen = area(0, 0, 360, 360);
  let last: number | undefined;
  for (let top = 0; top <= 280; top += 10) {
    const player = area(140, top, 80, 80);
    const place = placePrompt(around(screen, screen, player), last);
    expect(overlap(place, player)).toBe(0);
    last = place.index;
  }
});

it('stays where it is once the player has left its first place', () => {
  const screen = area(0, 0, 360, 360);
  const moved = placePrompt(around(screen, screen, area(140, 0, 80, 80)));
  expect(placePrompt(around(screen, screen)).top).not.toBe(moved.top);
  expect(placePrompt(around(screen, screen), moved.index)).toEqual(moved);
});
