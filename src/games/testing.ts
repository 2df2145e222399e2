import { autoplay } from '../engine/autoplay.ts';
import type { Game, Kit, Options, Skill } from '../engine/contract.ts';
import { createDice, pick, randomBelow, type Dice } from '../engine/random.ts';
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

/** Twelve seeds whose first draw below `outOf` is this roll: they pin a chance to the unit. */
export function seedsRolling(roll: number, outOf: number) {
  const seeds: number[] = [];
  for (let seed = 0; seeds.length < 12; seed++) {
    if (randomBelow(createDice(seed), outOf) === roll) seeds.push(seed);
  }
  return seeds;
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

/** Whether a board looks the same in a mirror, and upside down. Only its walls count. */
export function symmetryOf(board: readonly string[]) {
  const walls = board.map((row) => row.replace(/[^#]/g, '.'));
  const mirrored = walls.map((row) => row.split('').reverse().join(''));
  return {
    mirror: mirrored.join() === walls.join(),
    halfTurn: mirrored.toReversed().join() === walls.join(),
  };
}

/** The tiles of a board that show any of these symbols, in reading order. */
export function pointsWith(board: readonly string[], symbols: string) {
  return board.flatMap((row, y) =>
    row.split('').flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y }] : [])),
  );
}

/** The top left of every square of four tiles that all show one of these symbols. */
export function openSquares(board: readonly string[], symbols: string) {
  const isOpen = (x: number, y: number) => symbols.includes(board[y]?.[x] ?? '#');
  return pointsWith(board, symbols).filter(
    ({ x, y }) => isOpen(x + 1, y) && isOpen(x, y + 1) && isOpen(x + 1, y + 1),
  );
}

/** How many of these tiles share a side with this one. */
export function sidesWith(board: readonly string[], symbols: string, at: { x: number; y: number }) {
  const { x, y } = at;
  const sides = [board[y - 1]?.[x], board[y + 1]?.[x], board[y]![x - 1], board[y]![x + 1]];
  return sides.filter((symbol) => symbols.includes(symbol ?? '#')).length;
}

/** Takes a legal action at random, and lets up to 0.4 s pass. Gives the action, if there was one. */
export function playAtRandom<K extends Kit>(run: Run<K>, dice: Dice) {
  const legal = run.legalActions();
  const action = legal.length > 0 ? pick(dice, legal) : undefined;
  if (action && !run.act(action)) throw new Error(`The listed ${action.type} was refused`);
  run.advance(randomBelow(dice, 40));
  return action;
}

/**
 * Hashes along a replay: at 20 of its actions, evenly spread, and at its end. It uses only the
 * library and nothing outside itself, so that a browser can be given it as text.
 */
export function hashesAlong(resume, replay) {
  const { actions } = replay;
  const counts = Array.from({ length: 20 }, (_, part) => Math.floor((actions.length * part) / 20));
  const moments = [...new Set(counts)].map((count) => ({
    ...replay,
    actions: actions.slice(0, count),
    tick: count === 0 ? 0 : actions[count][0],
  }));
  return [...moments, replay].map((moment) => resume(moment, { trusted: true }).hash());
}
