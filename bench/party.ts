// Whether the party games are fair, and how long their rounds and how strong their bots are.
// `npm run bench -- party [GAME…] [--rounds N] [--matches N]`
import { parseArgs } from 'node:util';
import { BotSeats, loadSeatBots } from '../src/engine/bots/seats.ts';
import type { Game, Skill } from '../src/engine/contract/game.ts';
import { modesOf } from '../src/engine/contract/ruleset.ts';
import { MAX_REPLAY_TICKS, TICKS_PER_SECOND } from '../src/engine/limits.ts';
import type { MatchDetail } from '../src/engine/party/match.ts';
import { finish, playBack, restartOf } from '../src/engine/run/playback.ts';
import { type Run, startRun } from '../src/engine/run/run.ts';
import { partiesInFolders } from '../src/games/testing.ts';
import { median, printMachine, printTable, timed } from './lib/report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '1000' },
    matches: { type: 'string', default: '100' },
  },
});
const ROUNDS = Number(values.rounds);
const MATCHES = Number(values.matches);

interface Round {
  readonly seconds: number;
  readonly takers: readonly number[];
}

/** Matches begin on each arena in turn. */
async function playMatch(
  game: Game,
  seed: number,
  skills: readonly Skill[],
): Promise<{ run: Run; rounds: Round[] }> {
  const level = 1 + (Math.floor(seed / 12) % modesOf(game).party!.levels);
  const run = startRun(game, { seed, level, players: skills.length } as object);
  const makeBot = await loadSeatBots(run);
  const bots = new BotSeats();
  skills.forEach((skill, seat) => bots.set(seat, makeBot(seat, skill)));
  const rounds: Round[] = [];
  do {
    bots.advance(run, MAX_REPLAY_TICKS);
    const { elapsed, takers } = (run.look().detail as { match: MatchDetail }).match;
    rounds.push({ seconds: elapsed / TICKS_PER_SECOND, takers });
  } while (run.act({ type: 'next' }));
  return { run, rounds };
}

const percent = (share: number): string => (100 * share).toFixed(1);

/** A win that takes a turn of each seat, as Caputxeta's does, makes as many matches as others rounds. */
async function fairness(game: Game, players: number): Promise<{ row: string[]; runs: Run[] }> {
  const winsByCycle = game.id === 'caputxeta';
  const rounds: Round[] = [];
  const runs: Run[] = [];
  while ((winsByCycle ? runs : rounds).length < ROUNDS) {
    const played = await playMatch(game, runs.length, Array<Skill>(players).fill('good'));
    rounds.push(...played.rounds);
    runs.push(played.run);
  }
  const decided = rounds.filter(({ takers }) => takers.length === 1);
  const shares = Array.from({ length: players }, (_, seat) => {
    return decided.filter(({ takers }) => takers[0] === seat).length / decided.length;
  });
  const row = [
    game.id,
    String(players),
    shares.map(percent).join(' '),
    percent(Math.max(...shares.map((share) => Math.abs(share - 1 / players)))),
    winsByCycle ? '' : percent(1 - decided.length / rounds.length),
    median(rounds.map(({ seconds }) => seconds)).toFixed(1),
  ];
  return { row, runs };
}

/** The share of matches of two that the stronger wins, in either seat by turns. */
async function shareOfStronger(game: Game, stronger: Skill, weaker: Skill): Promise<string> {
  let won = 0;
  for (let match = 0; match < MATCHES; match++) {
    const seat = Math.floor(match / 2) % 2;
    const { run } = await playMatch(
      game,
      match,
      seat === 0 ? [stronger, weaker] : [weaker, stronger],
    );
    if (run.look().winner === seat) won++;
  }
  return percent(won / MATCHES);
}

/** Millions of ticks a second, playing recorded matches again without their bots. */
function speedOf(runs: readonly Run[]): string {
  const played = runs.slice(0, 50).map((run) => ({ run, record: run.record() }));
  const ticks = played.reduce((sum, { run }) => sum + run.tick, 0);
  const replayAll = (): void => {
    for (const { run, record } of played) finish(playBack(restartOf(run), record, run.tick));
  };
  return (ticks / median(Array.from({ length: 5 }, () => timed(replayAll))) / 1000).toFixed(1);
}

const games = (await partiesInFolders()).filter(
  ({ id }) => positionals.length === 0 || positionals.includes(id),
);
const fairnessRows: string[][] = [];
const strengthRows: string[][] = [];
for (const game of games) {
  let runs: Run[] = [];
  for (const players of [2, 3, 4]) {
    const measured = await fairness(game, players);
    fairnessRows.push(measured.row);
    runs = measured.runs;
  }
  const strengths = [
    await shareOfStronger(game, 'good', 'casual'),
    await shareOfStronger(game, 'best', 'good'),
  ];
  strengthRows.push([game.id, ...strengths, speedOf(runs)]);
}

printMachine();
console.log(`Equal good bots, ${ROUNDS} rounds (Caputxeta: matches)`);
printTable(
  ['game', 'seats', 'shares, %', 'furthest from even', 'drawn, %', 'median round, s'],
  fairnessRows,
);
console.log(`\nStrengths, in ${MATCHES} matches of two; and the speed of four seats`);
printTable(['game', 'good beats casual, %', 'best beats good, %', 'M ticks/s'], strengthRows);
