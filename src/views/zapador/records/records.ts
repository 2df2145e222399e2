import type { PastGame } from './games.ts';

export interface BestAndMean {
  readonly best: number;
  readonly mean: number;
}

/** Of one level. Times, speeds and efficiencies are those of its wins. */
interface Records {
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly longestStreak: number;
  /** In ticks. */
  readonly time: BestAndMean | undefined;
  readonly speed: BestAndMean | undefined;
  readonly efficiency: BestAndMean | undefined;
}

/** From games that are oldest first. */
export function recordsOf(games: readonly PastGame[]): Records {
  const wins = games.filter(({ isWon }) => isWon);
  const times = wins.map(({ run }) => run.clock);
  const speeds = wins.flatMap(({ speed }) => speed ?? []);
  const efficiencies = wins.flatMap(({ efficiency }) => efficiency ?? []);
  let streak = 0;
  let longestStreak = 0;
  for (const { isWon } of games) {
    streak = isWon ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    games: games.length,
    wins: wins.length,
    streak,
    longestStreak,
    time: bestAndMean(times, Math.min),
    speed: bestAndMean(speeds, Math.max),
    efficiency: bestAndMean(efficiencies, Math.max),
  };
}

function bestAndMean(
  values: readonly number[],
  better: (a: number, b: number) => number,
): BestAndMean | undefined {
  if (values.length === 0) return undefined;
  const sum = values.reduce((total, value) => total + value);
  return { best: values.reduce((best, value) => better(best, value)), mean: sum / values.length };
}
