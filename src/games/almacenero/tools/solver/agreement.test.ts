import { describe, expect, test } from 'vitest';
import { Budget } from './budget.ts';
import { mazeOf } from './positions/maze.ts';
import { toLurd, solve } from './solve.ts';
import { anySolution, fewestPushes } from './strategies.ts';
import { plainSearch, played, randomWarehouse, ROOMY, STILL } from './testing.ts';

const LEVELS = 250;
const MOST_POSITIONS = 600;

function finish(search) {
  for (;;) {
    const turn = search.next();
    if (turn.done) return turn.value;
  }
}

describe.each(['classic', 'original'] as const)('on small random levels in mode %s', (mode) => {
  const cases = Array.from({ length: LEVELS }, (_, seed) => {
    const warehouse = randomWarehouse(seed, mode);
    return { seed, warehouse, fewest: plainSearch(warehouse, MOST_POSITIONS) };
  }).filter(({ fewest }) => fewest !== undefined);

  test('both verdicts are common', () => {
    const solvable = cases.filter(({ fewest }) => fewest < Infinity).length;
    expect(solvable).toBeGreaterThan(LEVELS / 8);
    expect(cases.length - solvable).toBeGreaterThan(LEVELS / 8);
  });

  test("the optimal search has a plain breadth-first search's verdict and pushes", () => {
    for (const { seed, warehouse, fewest } of cases) {
      const outcome = solve(warehouse, { ...ROOMY, optimal: true }, STILL);
      const expected = fewest < Infinity ? { pushes: fewest } : { result: 'unsolvable' };
      expect(outcome, `seed ${seed}`).toMatchObject(expected);
      if (outcome.result !== 'solved') continue;
      expect(played(warehouse, outcome.lurd)).toMatchObject({ waiting: 0, pushes: fewest });
    }
  });

  // The first to finish would hide a fault in any of the others.
  test('each search, left to run alone, has the same verdict', () => {
    for (const { seed, warehouse, fewest } of cases) {
      const maze = mazeOf(warehouse);
      if (!maze || fewest === 0) continue;
      const budget = new Budget(ROOMY, STILL);
      for (const strategy of [anySolution, fewestPushes]) {
        const findings = strategy(maze, budget).map(({ search }) => finish(search));
        for (const found of findings.filter((found) => found !== 'nothing')) {
          expect(found === 'unsolvable', `seed ${seed}`).toBe(fewest === Infinity);
          if (found === 'unsolvable') continue;
          const { waiting, pushes } = played(warehouse, toLurd(maze, found));
          expect(waiting, `seed ${seed}`).toBe(0);
          if (strategy === fewestPushes) expect(pushes, `seed ${seed}`).toBe(fewest);
        }
      }
    }
  });
});
