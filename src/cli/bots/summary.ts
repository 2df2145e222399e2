import type { Result } from './bot-worker.ts';

/** What a series came to: as data, and in lines to read. */
interface Summary {
  readonly data: object;
  readonly lines: readonly string[];
}

function withShare(count: number, games: number): string {
  return `${count} (${((100 * count) / games).toFixed(1)} %)`;
}

/** The results come in the order of their seeds, so even the rounding is the same on any cores. */
export function summariseGames(results: readonly Result[]): Summary {
  const games = results.length;
  const won = results.filter(({ status }) => status === 'won').length;
  const lost = results.filter(({ status }) => status === 'lost').length;
  const unfinished = games - won - lost;
  const meanScore = results.reduce((sum, { score }) => sum + score, 0) / games;
  const best = results.reduce((leader, result) => (result.score > leader.score ? result : leader));
  return {
    data: { games, won, lost, unfinished, meanScore, bestScore: best.score, bestSeed: best.seed },
    lines: [
      `won ${withShare(won, games)}, lost ${lost}, unfinished ${unfinished}`,
      `mean score ${meanScore.toFixed(1)}, best ${best.score} on seed ${best.seed}`,
    ],
  };
}

/** `players` says who has each seat. */
export function summariseMatches(results: readonly Result[], players: readonly string[]): Summary {
  const games = results.length;
  const winsBySeat = players.map(
    (_, seat) => results.filter(({ winner }) => winner === seat).length,
  );
  const finished = results.filter(({ status }) => status === 'won');
  const drawn = finished.filter(({ winner }) => winner === undefined).length;
  const unfinished = games - finished.length;
  return {
    data: { games, winsBySeat, drawn, unfinished },
    lines: [
      ...winsBySeat.map(
        (won, seat) => `seat ${seat} (${players[seat]}): won ${withShare(won, games)}`,
      ),
      `drawn ${drawn}, unfinished ${unfinished}`,
    ],
  };
}
