import { expect, test } from 'vitest';
import { chance, createDice, pickWeighted, randomBelow, seedFromText, shuffle } from './random.ts';

const DRAWS = 60_000;

function sharesOf(draw: (index: number) => unknown) {
  const shares: Record<string, number> = {};
  for (let i = 0; i < DRAWS; i++) {
    const key = String(draw(i));
    shares[key] = (shares[key] ?? 0) + 1 / DRAWS;
  }
  return shares;
}

const about = (share: number) => expect.closeTo(share, 2);

test('draws are even, in one game and across neighbouring seeds', () => {
  const dice = createDice(1);
  const thirds = { 0: about(1 / 3), 1: about(1 / 3), 2: about(1 / 3) };
  expect(sharesOf(() => randomBelow(dice, 3))).toEqual(thirds);
  expect(sharesOf((seed) => randomBelow(createDice(seed), 3))).toEqual(thirds);
});

test('a range that does not divide 2³² is even too', () => {
  const dice = createDice(2);
  expect(sharesOf(() => randomBelow(dice, 3 * 2 ** 30) < 2 ** 30).true).toEqual(about(1 / 3));
});

test('chances and weights give their shares', () => {
  const dice = createDice(3);
  const items = [{ weight: 3 }, { weight: 0 }, { weight: 1 }];
  expect(sharesOf(() => chance(dice, 3, 10)).true).toEqual(about(0.3));
  expect(sharesOf(() => pickWeighted(dice, items).weight)).toEqual({
    3: about(0.75),
    1: about(0.25),
  });
});

test('every order of a shuffle is as likely', () => {
  const dice = createDice(4);
  const shares = Object.values(sharesOf(() => shuffle(dice, [1, 2, 3])));
  expect(shares).toEqual(Array.from({ length: 6 }, () => about(1 / 6)));
});

test('the seed of a text depends on every character, and takes all 32 bits', () => {
  const seeds = Array.from('abcdefgh')
    .flatMap((letter) => [`${letter}__`, `_${letter}_`, `__${letter}`])
    .map(seedFromText);
  expect(new Set(seeds).size).toBe(24);
  expect(Math.min(...seeds)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...seeds)).toBeGreaterThanOrEqual(2 ** 31);
});
