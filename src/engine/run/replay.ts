import { formatAction, type Move, type MoveSchema, parseAction } from '../contract/actions.ts';
import type { Game, Kit, Options } from '../contract/game.ts';
import { versionsOf } from '../contract/ruleset.ts';
import type { Status } from '../contract/state.ts';
import { quote, RecuadroError } from '../errors.ts';
import { MAX_REPLAY_ACTIONS, MAX_REPLAY_BYTES, MAX_REPLAY_TICKS } from '../limits.ts';
import { finish, playBack, type Task } from './playback.ts';
import { type Run, startRun, type TimedAction } from './run.ts';
import { optionsOf } from './setup.ts';

/** Format 2 is that of a match, an adventure or a build. A first release then asks to be updated. */
function formatFor(options: unknown): number {
  if (!isRecord(options)) return 1;
  const { players, mode, build } = options;
  return players !== undefined || mode === 'adventure' || build !== undefined ? 2 : 1;
}

/** A whole run as plain JSON. docs/formats.md describes it. */
export interface Replay<Id extends string = string> {
  format: number;
  game: Id;
  rules: number;
  options: Record<string, unknown>;
  /** Each taken action, as its tick and its text form. */
  actions: [number, string][];
  tick: number;
  /** What the run came to. It is never believed, only compared: that shows up an edited replay. */
  result?: { status: Status; score: number };
}

export interface ResumeOptions {
  /** For one's own saves: no limit on length applies, and the stated result is not compared. */
  readonly trusted?: boolean;
}

export function toReplay<K extends Kit>(run: Run<K>): Replay<K['id']> {
  const { rules: _, ...options } = optionsOf(run.setup);
  return {
    format: formatFor(options),
    game: run.game.id,
    rules: run.setup.rules,
    options,
    actions: run.record().map(({ tick, action }) => [tick, formatAction(action)]),
    tick: run.tick,
    result: { status: run.status, score: run.score },
  };
}

/** Reads the text of a replay file. */
export function parseReplay(text: string): Replay {
  if (text.length > MAX_REPLAY_BYTES) throw tooLong('bytes', MAX_REPLAY_BYTES);
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw malformed('json', 'it is not JSON, or is cut short');
  }
  return readReplay(value);
}

/** Checks the outline of a replay from anywhere. Its options and actions are checked in play. */
export function readReplay(value: unknown): Replay {
  if (!isRecord(value)) throw malformed('replay', `it is ${quote(value)}, not an object`);
  const { format, game, rules, options, actions, tick, result } = value;
  if (!isCount(format) || format < 1) throw malformed('format', 'it names no "format" version');
  if (format > formatFor(options)) throw newer('format', format, formatFor(options));
  if (typeof game !== 'string') throw malformed('game', 'it names no "game"');
  if (!isCount(rules) || rules < 1) throw malformed('rules', 'it names no "rules" version');
  if (!isRecord(options)) throw malformed('options', '"options" is not an object');
  if (!Array.isArray(actions)) throw malformed('actions', '"actions" is not a list');
  if (!isCount(tick)) throw malformed('tick', '"tick" is not a whole number from 0');
  if (result !== undefined && !isRecord(result)) {
    throw malformed('result', '"result" is not an object');
  }
  return value as unknown as Replay;
}

/** The run that a replay begins with, before any of its actions. */
export function openingOf<K extends Kit>(game: Game<K>, replay: Replay): Run<K> {
  if (replay.game !== game.id) throw malformed('game', `it is not a replay of ${game.id}`);
  const newest = versionsOf(game, replay.options.mode).length;
  if (replay.rules > newest) throw newer('rules', replay.rules, newest);
  return startRun(game, { ...replay.options, rules: replay.rules } as Options<K>);
}

/** Plays a replay to its last tick, at once. */
export function resumeRun<K extends Kit>(
  game: Game<K>,
  replay: Replay,
  options?: ResumeOptions,
  onProgress?: (share: number) => void,
): Run<K> {
  return finish(resuming(game, replay, options, onProgress !== undefined), onProgress);
}

/** Plays a replay to its last tick. */
export function* resuming<K extends Kit>(
  game: Game<K>,
  replay: Replay,
  { trusted = false }: ResumeOptions = {},
  pauses: boolean = true,
): Task<Run<K>> {
  const run = openingOf(game, replay);
  if (!trusted) checkLength(replay, run.mode.realTime);
  const moves = { ...game.otherMoves, ...run.ruleset.moves };
  yield* playBack(run, actionsOf(replay, moves), replay.tick, pauses);
  if (!trusted) checkOutcome(replay, run);
  return run;
}

/** A replay's actions, checked for their form and their order. */
export function actionsOf(replay: Replay, moves: MoveSchema): TimedAction[] {
  const known = new Map<string, Move | undefined>();
  let previous = 0;
  return [...(replay.actions as unknown[])].map((entry, index) => {
    const [tick, text] = Array.isArray(entry) ? (entry as unknown[]) : [];
    if (!isCount(tick) || typeof text !== 'string') {
      throw malformed('actions', `action ${index + 1} is not a tick and a text`);
    }
    if (tick < previous || tick > replay.tick) {
      throw malformed('actions', `action ${index + 1}, at tick ${tick}, is out of order`);
    }
    previous = tick;
    if (!known.has(text)) known.set(text, parseAction(moves, text));
    const action = known.get(text);
    if (!action) throw malformed('actions', `action ${index + 1}, ${quote(text)}, is no action`);
    return { tick, action };
  });
}

/** Throws for a replay that is too long to be taken from outside. */
export function checkLength(replay: Replay, realTime: boolean): void {
  if (replay.actions.length > MAX_REPLAY_ACTIONS) throw tooLong('actions', MAX_REPLAY_ACTIONS);
  if (realTime && replay.tick > MAX_REPLAY_TICKS) throw tooLong('ticks', MAX_REPLAY_TICKS);
}

function checkOutcome<K extends Kit>({ tick, result }: Replay, run: Run<K>): void {
  const sameResult = !result || (result.status === run.status && result.score === run.score);
  if (sameResult && tick === run.tick) return;
  const outcome = `${run.status} with ${run.score} points at tick ${run.tick}`;
  const message = `The replay does not come to what it states: played, it is ${outcome}`;
  throw new RecuadroError('replay-mismatch', message);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function malformed(subject: string, why: string): RecuadroError {
  return new RecuadroError('replay-malformed', `The replay is malformed: ${why}`, { subject });
}

function newer(subject: string, version: number, limit: number): RecuadroError {
  const message = `The replay needs a newer Recuadro: its ${subject} version is ${version}, and this one knows ${limit}`;
  return new RecuadroError('newer-version', message, { subject, limit });
}

function tooLong(subject: string, limit: number): RecuadroError {
  const message = `The replay is too long: the limit is ${limit} ${subject}`;
  return new RecuadroError('replay-too-long', message, { subject, limit });
}
