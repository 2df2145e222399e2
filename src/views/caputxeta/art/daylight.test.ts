import { expect, test } from 'vitest';
import { daylightOf } from './daylight.ts';

const DAY = Array.from({ length: 20 }, (_, index) => daylightOf(index + 1));

function brightness(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

test('each of the twenty levels has its own hour, from morning to night', () => {
  expect(new Set(DAY.map(({ sky }) => sky)).size).toBe(20);
  expect(DAY[0]).toMatchObject({ hour: 0, isNight: false });
  expect(DAY[19]).toMatchObject({ hour: 1, isNight: true });
});

test('paths are lighter than trees at every hour, in greyscale too', () => {
  for (const { path, crown } of DAY)
    expect(brightness(path) - brightness(crown)).toBeGreaterThan(60);
});
