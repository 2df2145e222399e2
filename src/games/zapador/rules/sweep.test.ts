import { expect, test } from 'vitest';
import { around } from '../../../engine/board/grid.ts';
import { createDice, randomBelow } from '../../../engine/board/random.ts';
import { dealRandom } from './dealer.ts';
import { LAWS } from './laws.ts';
import { Sweep } from './sweep.ts';

const PLAN = { width: 7, height: 6, mines: 10 };
const TILES = [...Array(PLAN.width * PLAN.height).keys()];
/** Deals that hang on a pair of numbers two tiles apart, or on the last pair that is left. */
const RARE_SEEDS = [408, 529, 800, 1178, 1382];

/** The tiles that one number, two numbers and the counter settle, worked out the slow way. */
function settledByLogic(mines, first, usePairs) {
  const settled = new Set([first]);
  const countMines = (tiles) => tiles.filter((tile) => mines[tile]).length;
  for (let before = 0; before < settled.size;) {
    before = settled.size;
    const sums = [...settled]
      .filter((tile) => !mines[tile])
      .map((tile) => around(PLAN, tile).filter((next) => !settled.has(next)))
      .filter((tiles) => tiles.length > 0);
    // One number alone is a pair with a number that says nothing.
    const others = usePairs ? [[], ...sums] : [[]];
    const pairs = sums.flatMap((sum) =>
      others.flatMap((other) => [
        [sum, other],
        [other, sum],
      ]),
    );
    for (const [more, fewer] of pairs) {
      const own = more.filter((tile) => !fewer.includes(tile));
      if (countMines(more) - countMines(fewer) !== own.length) continue;
      for (const tile of [...own, ...fewer.filter((it) => !more.includes(it))]) settled.add(tile);
    }
  }
  const left = TILES.filter((tile) => !settled.has(tile));
  return countMines(left) === 0 ? TILES : [...settled];
}

test('Z7: a sweep gets exactly as far as one number, two numbers and the counter do', () => {
  let needingPairs = 0;
  for (const seed of [...Array(200).keys(), ...RARE_SEEDS]) {
    const dice = createDice(seed);
    const first = randomBelow(dice, TILES.length);
    const dealt = dealRandom(dice, LAWS, PLAN, first, 'area');
    const mines = Uint8Array.from(TILES, (tile) => Number(dealt.includes(tile)));
    const safeLeft = (usePairs) => {
      const settled = settledByLogic(mines, first, usePairs);
      return TILES.filter((tile) => !mines[tile] && !settled.includes(tile)).length;
    };
    const sweep = new Sweep(PLAN, mines, first);
    expect(TILES.filter((tile) => !sweep.isCovered(tile))).toEqual([first]);
    const expected = safeLeft(true);
    expect(sweep.run() ? 0 : sweep.safeLeft).toBe(expected);
    if (expected < safeLeft(false)) needingPairs++;
  }
  expect(needingPairs).toBeGreaterThan(50);
});
