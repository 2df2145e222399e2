import type { Tile } from '../../../../engine/board/grid.ts';
import { createDice, randomBelow } from '../../../../engine/board/random.ts';
import type { Budget } from './budget.ts';
import { indexesAround, minesAmong } from './layouts.ts';
import type { Position } from './position.ts';

const BURSTS = 9;
const COST_OF_VISIT = 60;

/** A tile, and what opening it gives in each layout: a number, or `BURSTS`. */
interface Probe {
  readonly tile: Tile;
  readonly results: Uint8Array;
}

interface Play {
  readonly wins: number;
  readonly probe: Probe | undefined;
}

/** The guess that wins in the most layouts, found by playing out every line. */
export function bestEndgameGuess(
  position: Position,
  tiles: readonly Tile[],
  layouts: readonly number[][],
  budget: Budget,
): Tile {
  const probes = tiles.map((tile, index) => {
    const counts = minesAmong(layouts, indexesAround(position, tile, tiles));
    const results = new Uint8Array(counts.map((count, i) => (layouts[i]![index] ? BURSTS : count)));
    return { tile, results };
  });
  const all = layouts.map((_, i) => i);
  const { probe } = new Search(layouts.length, budget).play(all, probes);
  // Where no tile can tell anything, every way of guessing wins in just one layout.
  return (probe ?? probes.find(({ results }) => results.some((result) => result !== BURSTS))!).tile;
}

/** In how many layouts the tile is safe; or 0 if it shows the same number in them all. */
function survivorsIfTelling({ results }: Probe, layouts: readonly number[]): number {
  let seen = 0;
  let bursts = 0;
  for (let i = 0; i < layouts.length; i++) {
    const bit = 1 << results[layouts[i]!]!;
    seen |= bit;
    bursts += bit >> BURSTS;
  }
  const numbers = seen & ~(1 << BURSTS);
  return (numbers & (numbers - 1)) === 0 ? 0 : layouts.length - bursts;
}

class Search {
  readonly #budget: Budget;
  /** A set of layouts is remembered by the sum of these. A rare clash only costs a good guess. */
  readonly #tags: number[];
  readonly #known = new Map<number, number>();

  constructor(layouts: number, budget: Budget) {
    const dice = createDice(0);
    const part = (): number => randomBelow(dice, 1 << 20);
    this.#tags = Array.from({ length: layouts }, () => part() * (1 << 20) + part());
    this.#budget = budget;
  }

  /** In how many of these layouts the best play wins, and how it begins. */
  play(layouts: readonly number[], probes: readonly Probe[]): Play {
    const telling: { probe: Probe; survivors: number }[] = [];
    for (let i = 0; i < probes.length; i++) {
      const probe = probes[i]!;
      const survivors = survivorsIfTelling(probe, layouts);
      this.#budget.spend(layouts.length);
      if (survivors === layouts.length) {
        // A tile that is certainly safe costs nothing, so nothing beats it.
        const others = [...probes.slice(i + 1), ...telling.map((each) => each.probe)];
        return { wins: this.#winsAfter(probe, layouts, others, survivors, 0), probe };
      }
      if (survivors > 0) telling.push({ probe, survivors });
    }
    telling.sort((a, b) => b.survivors - a.survivors);
    const left = telling.map(({ probe }) => probe);

    let best: Play = { wins: 1, probe: undefined };
    for (const { probe, survivors } of telling) {
      if (survivors <= best.wins) break;
      const wins = this.#winsAfter(probe, layouts, left, survivors, best.wins);
      if (wins > best.wins) best = { wins, probe };
    }
    return best;
  }

  /** Stops early, with no more than `toBeat`, once it cannot do better than that. */
  #winsAfter(
    { results }: Probe,
    layouts: readonly number[],
    probes: readonly Probe[],
    survivors: number,
    toBeat: number,
  ): number {
    this.#budget.spend(COST_OF_VISIT + probes.length + 3 * layouts.length);
    const groups: (number[] | undefined)[] = [];
    for (const layout of layouts) {
      const result = results[layout]!;
      if (result !== BURSTS) (groups[result] ??= []).push(layout);
    }
    let wins = survivors;
    for (const group of groups) {
      if (group) wins -= group.length - this.#winsIn(group, probes);
      if (wins <= toBeat) break;
    }
    return wins;
  }

  #winsIn(layouts: readonly number[], probes: readonly Probe[]): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (const layout of layouts) key += this.#tags[layout]!;
    const wins = this.#known.get(key) ?? this.play(layouts, probes).wins;
    this.#known.set(key, wins);
    return wins;
  }
}
