import { autoplay } from '../engine/autoplay.ts';
import type { Game, Kit, Options, Skill } from '../engine/contract.ts';
import { createDice } from '../engine/random.ts';
import { startRun, type Run } from '../engine/run.ts';

export { playScript as play } from '../engine/script.ts';

/** A run on a board that the test draws. */
export function startOn<K extends Kit>(game: Game<K>, board: string, options?: Options<K>) {
  return startRun(game, { ...options, board } as Options<K>);
}

/** A drawn board, as `observe()` gives one. */
export function rows(picture: string) {
  const lines = picture.split('\n').filter((line) => line.trim() !== '');
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}

/** The run's events from now on, in a list that fills as it plays. */
export function eventsOf<K extends Kit>(run: Run<K>) {
  const events: unknown[] = [];
  run.listen((event) => events.push(event));
  return events;
}

/** Lets the game's own bot play a run to its end, or until `shouldStop` says so. */
export async function botPlays<K extends Kit>(
  run: Run<K>,
  skill: Skill,
  shouldStop: (run: Run<K>) => boolean = () => false,
) {
  const maker = await run.game.load.bot!();
  const bot = maker.createBot(run.setup.mode, skill, createDice(~run.setup.seed));
  return autoplay(run, bot, shouldStop);
}
