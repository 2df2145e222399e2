import type { Draft, Kit, SeatStanding, Setup, Standing } from '../contract/game.ts';
import type { Rules } from '../contract/ruleset.ts';
import { integer } from '../contract/schema.ts';
import type { State } from '../contract/state.ts';

// What every party ruleset shares. Like them, it is frozen once released.

export const MAX_SEATS = 4;
export const MAX_WINS = 9;

/** The laws of any match. A party's own laws begin with them. */
export const MATCH_LAWS = {
  /** P2 */
  defaultWins: 3,
  countdownTicks: 200,
  drawsToEnd: 3,
};

type MatchLaws = Readonly<typeof MATCH_LAWS>;

export interface MatchOptions {
  players: number;
  wins: number;
}

interface Match {
  /** Counts from 1. The state's `level` names the arena, and goes up with it. */
  round: number;
  /** Ticks until the round sets off, and then ticks since. */
  countdown: number;
  elapsed: number;
  seats: SeatStanding[];
  /** Who took a win as the round ended: nobody in a draw, and while it is played. */
  takers: readonly number[];
  drawsInARow: number;
}

export interface MatchState extends State<never> {
  readonly setup: Readonly<MatchOptions & { seed: number; level: number }>;
  match: Match;
}

/** What the app and the stage read in any party's `detail.match`. */
export interface MatchDetail {
  round: number;
  countdown: number;
  /** The whole countdown. */
  countdownTicks: number;
  elapsed: number;
  takers: number[];
}

/** What a party's kit has in common with the others. */
export interface PartyKit extends Kit {
  mode: 'party';
  options: MatchOptions;
  state: MatchState;
  detail: { match: MatchDetail };
}

type MatchRules<K extends PartyKit> = Pick<
  Rules<K>,
  'modes' | 'options' | 'settle' | 'table' | 'seatCount' | 'standing'
>;

/** P1, P2: the part of a ruleset that is the same in every party. Its arenas go round for ever. */
export function matchRules<K extends PartyKit>(laws: MatchLaws, arenas: number): MatchRules<K> {
  const rules: MatchRules<PartyKit> = {
    modes: { party: { progression: 'endless', levels: arenas, realTime: true } },
    options: { players: integer(2, MAX_SEATS), wins: integer(1, MAX_WINS) },
    settle: (draft: Draft<PartyKit>) => ({ players: 2, wins: laws.defaultWins, ...draft }),
    table: () => undefined,
    seatCount: ({ players }: Setup<PartyKit>) => players,
    standing: standingOf,
  };
  return rules as MatchRules<K>;
}

/** A match before its first round. */
export function newMatch({ players }: MatchOptions): Match {
  const seats = Array.from({ length: players }, () => ({ wins: 0, score: 0, alive: true }));
  return { round: 0, countdown: 0, elapsed: 0, seats, takers: [], drawsInARow: 0 };
}

export function cloneMatch(match: Match): Match {
  return { ...match, seats: match.seats.map((seat) => ({ ...seat })) };
}

/** P2: everyone is back, and the countdown starts. */
export function beginRound({ match }: MatchState, laws: MatchLaws): void {
  match.round++;
  match.countdown = laws.countdownTicks;
  match.elapsed = 0;
  match.takers = [];
  for (const seat of match.seats) seat.alive = true;
}

/** P2: counts one tick. False while it belongs to the countdown, in which nothing moves. */
export function countTick({ match }: MatchState): boolean {
  if (match.countdown > 0) {
    match.countdown--;
    return false;
  }
  match.elapsed++;
  return true;
}

/** P2: the arena of this round. */
export function arenaOf<T>({ level }: MatchState, arenas: readonly T[]): T {
  return arenas[(level - 1) % arenas.length]!;
}

/** P3: which of the first `players` starts a seat has. They rotate, from a place that the seed gives. */
export function startOf({ setup, match }: MatchState, seat: number): number {
  return (seat + setup.seed + match.round) % setup.players;
}

/** P5, P6: ends the round once at most one seat is alive. */
export function endIfDecided(state: MatchState, laws: MatchLaws): void {
  const { seats } = state.match;
  let alive = 0;
  for (const seat of seats) if (seat.alive) alive++;
  if (alive > 1) return;
  const survivor = seats.findIndex((seat) => seat.alive);
  if (survivor >= 0) return awardWin(state, [survivor]);
  state.status = ++state.match.drawsInARow >= laws.drawsToEnd ? 'won' : 'cleared';
}

/** P2: ends the round with a win for each of these seats, and the match if that is enough. */
export function awardWin(state: MatchState, takers: readonly number[]): void {
  const { match, setup } = state;
  for (const seat of takers) match.seats[seat]!.wins++;
  match.takers = takers;
  match.drawsInARow = 0;
  state.status = match.seats.some(({ wins }) => wins >= setup.wins) ? 'won' : 'cleared';
}

export function matchDetail({ match }: MatchState, laws: MatchLaws): MatchDetail {
  const { round, countdown, elapsed, takers } = match;
  return { round, countdown, countdownTicks: laws.countdownTicks, elapsed, takers: [...takers] };
}

/** The seats with the most wins; none, while nobody has any. */
export function leadersOf(seats: readonly SeatStanding[]): number[] {
  const most = Math.max(1, ...seats.map(({ wins }) => wins));
  return seats.flatMap(({ wins }, seat) => (wins === most ? [seat] : []));
}

function standingOf({ match, status }: MatchState): Standing {
  const seats = match.seats.map((seat) => ({ ...seat }));
  const leaders = status === 'won' ? leadersOf(seats) : [];
  return leaders.length === 1 ? { seats, winner: leaders[0]! } : { seats };
}
