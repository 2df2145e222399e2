import { existsSync, readdirSync } from 'node:fs';
import { createDice, type Dice, pick, randomBelow } from '../engine/board/random.ts';
import { autoplay } from '../engine/bots/episode.ts';
import { BotSeats, loadSeatBots } from '../engine/bots/seats.ts';
import type { Game, Kit, Options, Skill } from '../engine/contract/game.ts';
import { MAX_REPLAY_TICKS } from '../engine/limits.ts';
import { type Run, startRun } from '../engine/run/run.ts';

export { playScript as play } from '../engine/run/script.ts';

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
  const maker = await run.game.load.bot(run.setup.mode);
  const bot = maker.createBot(run.setup.mode, skill, createDice(~run.setup.seed), run.ruleset.laws);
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
  const legal = run.legalActions(run.seatCount > 1 ? randomBelow(dice, run.seatCount) : 0);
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

/** How many tiles of an observation show any of these symbols. */
export function count({ board }, symbols: string) {
  let found = 0;
  for (const row of board) for (const symbol of row) if (symbols.includes(symbol)) found++;
  return found;
}

export const columnsOf = ({ board }) =>
  Array.from(board[0], (_, x) => board.map((row) => row[x]).join(''));
export const between = (value, least, most) => value >= least && value <= most;

export const lines = (...texts: string[]) => texts.join('\n');
export const thrice = (script: string) => [script, script, script].join('; ');

export interface Plan {
  readonly options: object;
  /** Played from tick 0. */
  readonly script: string;
}

/** A key that is held until it has done its work, or a tile that is clicked. */
export type Input = `Arrow${'Up' | 'Down' | 'Left' | 'Right'}` | { x: number; y: number };

/**
 * A game of two moves, for a clock that cannot be stopped. After the first nothing happens, however
 * long the second takes, and neither is changed by being held or repeated.
 */
interface UnclockedGame {
  readonly options: object;
  readonly first?: Input;
  /** Given the score over the board, and the game's save. */
  readonly isHalfway: (shown) => boolean;
  readonly last: Input;
  /** Words of the result screen. */
  readonly ending: string;
}

export const WON = 'You won!';
export const scoreIs = (points: number) => (shown) => shown.score === String(points);
export const hasActed = ({ saved }) => saved?.toReplay().actions.length === 1;

/** What a game gives the tests that run on every game, as `checks` in its testing/checks.ts. */
export interface Checks {
  /** What must hold after any action, given the observation then and the one before. */
  readonly invariants: Record<string, (now, before) => boolean>;
  /** The fields of its state that never change in a level, or are worked out from hashed ones. */
  readonly unhashed: readonly string[];
  /** A law changed, as a second version of its rules might. */
  readonly secondVersion: object;
  /** The shortest ways to both ends, for the browser tests. */
  readonly browser: {
    /** Whether the mouse alone plays it. */
    readonly byMouse?: boolean;
    /** The first moves of level 1, with seed 1. */
    readonly opening: string;
    /** Clears a level (Block Puzzle: a line), and how it then stands. */
    readonly clear: Plan & { readonly status: string };
    readonly loss: Plan & { readonly cause: string };
    readonly unclocked: UnclockedGame;
  };
}

/** The game of every folder, listed or not: the template, and one that is being written. */
export function gamesInFolders(): Promise<Game[]> {
  const entries = readdirSync(new URL('.', import.meta.url), { withFileTypes: true });
  const gameIn = async ({ name }) => Object.values<Game>(await import(`./${name}/index.ts`))[0]!;
  return Promise.all(entries.filter((entry) => entry.isDirectory()).map(gameIn));
}

/** That part of every game that has it. */
async function partsOfKind(kind: 'party' | 'adventure'): Promise<Game[]> {
  const hasPart = ({ id }) => existsSync(new URL(`${id}/${kind}/index.ts`, import.meta.url));
  const partOf = async ({ id }) => (await import(`./${id}/${kind}/index.ts`))[kind];
  return Promise.all((await gamesInFolders()).filter(hasPart).map(partOf));
}

export const partiesInFolders = () => partsOfKind('party');
export const adventuresInFolders = () => partsOfKind('adventure');

/** Every part that stands beside a solo game. */
export async function partsInFolders(): Promise<Game[]> {
  return [...(await partiesInFolders()), ...(await adventuresInFolders())];
}

/** Fails for a game that has none. Its other parts have their own, with no `browser`. */
export async function checksOf(id: string, mode?: string): Promise<Checks> {
  const file =
    mode === 'party' || mode === 'adventure'
      ? import(`./${id}/${mode}/testing/checks.ts`)
      : import(`./${id}/testing/checks.ts`);
  return (await file).checks;
}

/** The game after a release that changed some laws of its first ruleset. */
export function withSecondVersion<K extends Kit>(game: Game<K>, changes: Partial<K['laws']>) {
  const [name, [first]] = Object.entries(game.rulesets)[0];
  return { ...game, rulesets: { ...game.rulesets, [name]: [first, first.amend(changes)] } };
}

/** Lets bots of these skills, one a seat, play a match to its end. */
export async function botsPlayMatch<K extends Kit>(run: Run<K>, skills: readonly Skill[]) {
  const makeBot = await loadSeatBots(run);
  const bots = new BotSeats<K>();
  skills.forEach((skill, seat) => bots.set(seat, makeBot(seat, skill)));
  do bots.advance(run, MAX_REPLAY_TICKS);
  while (run.act({ type: 'next' }));
  return run;
}
