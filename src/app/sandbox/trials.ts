import { createDice, seedFromText } from '../../engine/board/random.ts';
import { Episode } from '../../engine/bots/episode.ts';
import { BotSeats, loadSeatBots } from '../../engine/bots/seats.ts';
import type { Game, Options, Skill } from '../../engine/contract/game.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { type Run, startRun, type TimedAction } from '../../engine/run/run.ts';
import type { PaceFlags } from '../../tournament/episode.ts';
import type { BotFailure } from '../../tournament/failure.ts';
import { BotGame, type LogLine, type PlayerMaker } from '../../tournament/play.ts';
import { sandboxed } from '../../tournament/sandbox/sandbox.ts';

// The games that the bot editor plays. In a match the bot has seat 0, against our good one.

const RIVAL: Skill = 'good';
const IN_REAL_TIME: PaceFlags = { maxTicks: 2 * 60 * TICKS_PER_SECOND };
const IN_TURNS: PaceFlags = { maxTicks: 60 * 60 * TICKS_PER_SECOND, maxSteps: 500 };
const LONGEST_ANSWER = 200;

/** A moment of a run, among the several that may share a tick. */
interface Moment {
  readonly tick: number;
  readonly actionCount: number;
  /** How many lines the log had once the bot had answered. */
  logged: number;
  /** As JSON. None where the bot failed, and at the end. */
  answer?: string;
}

export interface Result {
  readonly score: number;
  readonly won: boolean;
  readonly failure?: BotFailure;
}

export interface Recording extends Result {
  readonly actions: readonly TimedAction[];
  /** Each at which the bot was asked, and then the end, unless it failed there. */
  readonly moments: readonly Moment[];
  readonly log: readonly LogLine[];
}

function paceOf(run: Run): PaceFlags {
  return run.mode.realTime ? IN_REAL_TIME : IN_TURNS;
}

function resultOf(run: Run): Result {
  const { seats, winner, status, score } = run.look();
  return seats ? { score: seats[0]!.score, won: winner === 0 } : { score, won: status === 'won' };
}

/** Plays a pupil's bot in the sandbox. `onStep` is told how much of the longest game has passed. */
export async function recordBot(
  game: Game,
  options: Options,
  source: string,
  onStep?: (share: number) => void,
): Promise<Recording> {
  const moments: Moment[] = [];
  const now = (): Moment => {
    const { run, log } = played;
    return { tick: run.tick, actionCount: run.actionCount, logged: log.length };
  };
  const watched: PlayerMaker = async (seating) => {
    const player = await sandboxed(source)(seating);
    return {
      decide(observation, legalActions) {
        const moment = now();
        moments.push(moment);
        const answer = player.decide(observation, legalActions);
        moment.answer = JSON.stringify(answer).slice(0, LONGEST_ANSWER);
        moment.logged = played.log.length;
        onStep?.(
          Math.max(moment.tick / pace.maxTicks, moments.length / (pace.maxSteps ?? Infinity)),
        );
        return answer;
      },
    };
  };
  const pace = paceOf(startRun(game, options));
  const played = await BotGame.start({ game, options, pace, players: [watched], skill: RIVAL });
  const { run, log, failure } = await played.finish();
  if (failure && moments.length > 0) moments.at(-1)!.logged = log.length;
  else moments.push(now());
  return { ...resultOf(run), failure, actions: run.record(), moments, log };
}

/** One of our bots, under the same limits. */
export async function playOurs(game: Game, options: Options, skill: Skill): Promise<Result> {
  const run = startRun(game, options);
  const { maxTicks, maxSteps = Infinity } = paceOf(run);
  if (run.seatCount > 1) return resultOf(await playMatch(run, skill, maxTicks));
  const { mode, seed } = run.setup;
  const dice = createDice(seedFromText(`bot ${seed}`));
  const bot = (await game.load.bot(mode)).createBot(mode, skill, dice, run.ruleset.laws);
  // Ours may give several actions in a step, and the first of a run only says that a bot plays.
  return resultOf(new Episode(run, { maxTicks, maxActions: maxSteps + 1 }).play(bot));
}

async function playMatch(run: Run, skill: Skill, maxTicks: number): Promise<Run> {
  const makeBot = await loadSeatBots(run);
  const bots = new BotSeats();
  for (let seat = 0; seat < run.seatCount; seat++) {
    bots.set(seat, makeBot(seat, seat === 0 ? skill : RIVAL));
  }
  while (!isFinished(run) && run.tick < maxTicks) {
    run.act({ type: 'next' });
    bots.advance(run, maxTicks - run.tick);
  }
  return run;
}
