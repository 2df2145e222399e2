import { expect, test } from 'vitest';
import { steer, under } from '../../../games/lumbricina/adventure/testing/play.ts';
import { tracksOf } from './worm.ts';

test('a worm in a tunnel is drawn in two stretches, each ending on its own mouth', () => {
  const { detail } = steer(under('..... A.... ..A..'), 'uu').look();
  const [front, back] = tracksOf(detail, -Infinity).map((track) => [0, 1, 2].map(track));
  const [exit, entry] = [
    { x: 0.5, y: 1.5 },
    { x: 2.5, y: 2.5 },
  ];
  expect(front).toEqual([{ x: 0.5, y: 0.5 }, exit, exit]);
  expect(back).toEqual([entry, entry, { x: 2.5, y: 3.5 }]);
});
