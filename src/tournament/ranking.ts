import { formatCsv } from '../engine/csv.ts';
import type { BotFailure } from './failure.ts';
import type { Outcome } from './outcome.ts';
import type { Fixture } from './schedule.ts';
import { RANKING_WORDS, type RankingLanguage } from './words.ts';

/** One game, as one entry lived it. */
export interface Played {
  readonly seed: number;
  readonly seat: number;
  readonly rival: string | undefined;
  readonly score: number;
  readonly isWon: boolean;
  readonly failure: BotFailure | undefined;
  readonly replay: string;
}

export interface Rank {
  /** From 1. Equal means share a place. */
  readonly place: number;
  readonly name: string;
  readonly meanScore: number;
  /** The mean's 95 % confidence interval; none from one solo game. */
  readonly interval: Interval | undefined;
  readonly won: number;
  readonly failed: number;
  readonly games: readonly Played[];
}

type Interval = readonly [low: number, high: number];

const Z_95 = 1.96;
/** Student's t at 95 %, for 1 to 10 degrees of freedom. Past them, Z + 2.6 / n is within 0.01. */
const T_95 = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/** The best first. Each outcome is that of the fixture at its index. */
export function rank(
  names: readonly string[],
  fixtures: readonly Fixture[],
  outcomes: readonly Outcome[],
): Rank[] {
  const played = names.map((): Played[] => []);
  for (const [index, { seed, seats }] of fixtures.entries()) {
    const outcome = outcomes[index]!;
    for (const [seat, entry] of seats.entries()) {
      const rival = seats.length > 1 ? names[seats[1 - seat]!] : undefined;
      const failure = outcome.failures.find((each) => each.seat === seat);
      const result = failure ? { score: 0, isWon: false } : resultFor(seat, outcome);
      played[entry!]!.push({ seed, seat, rival, failure, replay: outcome.replay, ...result });
    }
  }
  const rows = names
    .map((name, entry) => summarise(name, played[entry]!))
    .sort((a, b) => b.meanScore - a.meanScore || a.failed - b.failed || (a.name < b.name ? -1 : 1));
  return rows.map((row) => {
    const place = 1 + rows.findIndex(({ meanScore }) => meanScore === row.meanScore);
    return { place, ...row };
  });
}

/** In most parties points decide nothing, so a match is worth 1 for more rounds, and ½ for as many. */
function resultFor(seat: number, outcome: Outcome): Pick<Played, 'score' | 'isWon'> {
  const { roundsWon, failures, score, status } = outcome;
  if (!roundsWon) return { score, isWon: status === 'won' };
  const lead = failures.length > 0 ? 1 : roundsWon[seat]! - roundsWon[1 - seat]!;
  return { score: (Math.sign(lead) + 1) / 2, isWon: lead > 0 };
}

function summarise(name: string, games: readonly Played[]): Omit<Rank, 'place'> {
  const scores = games.map(({ score }) => score);
  const meanScore = sum(scores) / scores.length;
  const isMatch = games[0]?.rival !== undefined;
  return {
    name,
    meanScore,
    interval: isMatch ? wilson(meanScore, scores.length) : student(meanScore, scores),
    won: games.filter(({ isWon }) => isWon).length,
    failed: games.filter(({ failure }) => failure).length,
    games,
  };
}

function student(mean: number, scores: readonly number[]): Interval | undefined {
  const freedom = scores.length - 1;
  if (freedom === 0) return undefined;
  const variance = sum(scores.map((score) => (score - mean) ** 2)) / freedom;
  const t = T_95[freedom - 1] ?? Z_95 + 2.6 / freedom;
  const margin = t * Math.sqrt(variance / scores.length);
  return [Math.max(0, mean - margin), mean + margin];
}

/** For a share of wins: unlike Student's, it is not certain of a bot that won its only two games. */
function wilson(share: number, games: number): Interval {
  const weight = Z_95 ** 2 / games;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function rankingSheet(ranking: readonly Rank[], language: RankingLanguage): string {
  const { place, name, mean, low, high, games, won, failed } = RANKING_WORDS[language];
  const rows = ranking.map((row) => [
    row.place,
    row.name,
    rounded(row.meanScore),
    ...(row.interval?.map(rounded) ?? [undefined, undefined]),
    row.games.length,
    row.won,
    row.failed,
  ]);
  const headings = [place, name, mean, low, high, games, won, failed];
  return formatCsv([headings, ...rows], language === 'en' ? ',' : ';');
}
