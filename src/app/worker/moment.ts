import { createDice, pick } from '../../engine/board/random.ts';
import { BotSeats, loadSeatBots, type SeatBotMaker } from '../../engine/bots/seats.ts';
import { autoplay } from '../../engine/bots/episode.ts';
import type { Bot, Options, Setup, Sight, WorkMeter } from '../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import type { Run } from '../../engine/run/run.ts';
import type { Stretch } from '../../stage/view.ts';

const USUAL_SECONDS = { solo: 45, match: 16 };
const MOST_ACTIONS = 160;
/** A lawn of 100×100 is shown with as much as was done in this time. */
const LONGEST_THOUGHT_MS = 400;
/** Of a level that ended within the stretch, the moment shown is this far in. */
const MIDWAY = 0.55;
const TAKE_BACK: readonly string[] = ['undo', 'redo', 'restart'];
const SEEDS = [1, 2] as const;

/** The same mode, level and options with another deal, so that the game to come stays unknown. */
export function lookalikeOf(setup: Setup): Options {
  return { ...setup, daily: undefined, seed: SEEDS.find((seed) => seed !== setup.seed) };
}

/** Plays a short stretch of the run's level, and gives a sight of it that is still in play. */
export async function findMoment(
  run: Run,
  { seconds, randomEvery }: Stretch,
  meter: WorkMeter,
): Promise<Sight> {
  const makeBot = randomEvery ? () => randomPlayer(randomEvery) : await loadSeatBots(run);
  const sights = [run.look()];
  const { level } = run;
  const began = meter.now();
  const longest =
    (seconds ?? USUAL_SECONDS[run.seatCount > 1 ? 'match' : 'solo']) * TICKS_PER_SECOND;
  const hasEnded = (): boolean => run.status !== 'playing' || run.level !== level;
  function isEnough(): boolean {
    if (hasEnded()) return true;
    sights.push(run.look());
    const isLong = run.tick >= longest || run.actionCount >= MOST_ACTIONS * run.seatCount;
    return isLong || meter.now() - began > LONGEST_THOUGHT_MS;
  }
  if (run.seatCount > 1) playMatch(run, makeBot, isEnough);
  else autoplay(run, makeBot(0, 'good'), isEnough);
  return sights.at(hasEnded() ? Math.floor(sights.length * MIDWAY) : -1)!;
}

function playMatch(run: Run, makeBot: SeatBotMaker, isEnough: () => boolean): void {
  const bots = new BotSeats();
  for (let seat = 0; seat < run.seatCount; seat++) bots.set(seat, makeBot(seat, 'good'));
  while (!isEnough()) bots.advance(run, TICKS_PER_SECOND / 2);
}

function randomPlayer(wait: number): Bot {
  const dice = createDice(1);
  return {
    decide(_, legalActions) {
      const moves = legalActions().filter(({ type }) => !TAKE_BACK.includes(type));
      return { wait, actions: moves.length > 0 ? [pick(dice, moves)] : [] };
    },
  };
}
