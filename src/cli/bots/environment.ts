import type { Game, Options } from '../../engine/contract/game.ts';
import { invalidOption } from '../../engine/contract/schema.ts';
import { quote } from '../../engine/errors.ts';
import { toReplay } from '../../engine/run/replay.ts';
import { Failure } from '../../server/failure.ts';
import { problemOf } from '../output.ts';
import { CheckedEpisode, type PaceFlags, withSeed } from '../../tournament/episode.ts';

const FIELDS = new Map([
  ['reset', ['type', 'seed', 'options']],
  ['step', ['type', 'action', 'ticks']],
  ['replay', ['type']],
]);

const FIELDS_IN_A_MATCH = new Map([...FIELDS, ['step', ['type', 'actions', 'ticks']]]);

type Request = Readonly<Record<string, unknown>>;

/** One game in Gymnasium's terms. A bad request gets an error for an answer and changes nothing. */
export class Environment {
  readonly #game: Game;
  readonly #options: Options;
  readonly #pace: PaceFlags;
  #nextSeed: number;
  #episode: CheckedEpisode | undefined;

  constructor(game: Game, options: Options, pace: PaceFlags) {
    this.#game = game;
    this.#options = options;
    this.#pace = pace;
    this.#nextSeed = options.seed ?? 0;
  }

  /** What was ignored in the game under way. */
  get warnings(): Iterable<string> {
    return this.#episode?.warnings ?? [];
  }

  answer(text: string, line: number): object {
    try {
      const isMatch = this.#episode?.isMatch ?? this.#options.mode === 'party';
      const request = readRequest(text, isMatch ? FIELDS_IN_A_MATCH : FIELDS);
      if (request.type === 'reset') return this.#reset(request);
      if (request.type === 'step') return this.#step(request);
      return { replay: toReplay(this.#current().run) };
    } catch (error) {
      const { code, message } = problemOf(error);
      return { error: { code, message, line } };
    }
  }

  #reset({ seed, options }: Request): object {
    const own = options ?? {};
    if (!isObject(own)) throw invalidOption('options', 'an object', own);
    const given = { ...this.#options, seed: undefined, ...own } as Options;
    // Python's `None` arrives as null, and means the same as no seed.
    given.seed = (seed as number | null | undefined) ?? given.seed;
    const complete = given.seed === undefined ? withSeed(given, this.#nextSeed) : given;
    const episode = new CheckedEpisode(this.#game, complete, this.#pace);
    this.#episode = episode;
    this.#nextSeed = episode.run.setup.seed + 1;
    const info = { seed: episode.run.setup.seed };
    if (!episode.isMatch) return describe(episode, 0, info);
    return describeMatch(episode, winsIn(episode), info);
  }

  #step({ action, actions, ticks }: Request): object {
    const episode = this.#current();
    if (episode.isOver) throw new Failure('reset-needed', 'The game is over: send a reset');
    if (episode.isMatch) return stepMatch(episode, actions, ticks ?? undefined);
    const before = episode.run.score;
    const taken = episode.step(action, ticks ?? undefined);
    return describe(episode, episode.run.score - before, { taken });
  }

  #current(): CheckedEpisode {
    if (this.#episode) return this.#episode;
    throw new Failure('reset-needed', 'No game has begun: send {"type":"reset"} first');
  }
}

function describe(episode: CheckedEpisode, reward: number, info: object): object {
  const { run, terminated, truncated } = episode;
  const legalActions = episode.isOver ? [] : run.legalActions();
  return { observation: run.observe(), reward, terminated, truncated, legalActions, info };
}

function stepMatch(episode: CheckedEpisode, actions: unknown, ticks: unknown): object {
  const { seatCount } = episode.run;
  const given: unknown = actions ?? Array<null>(seatCount).fill(null);
  if (!Array.isArray(given) || given.length !== seatCount) {
    const message = `"actions" must be a list of ${seatCount}: an action or null for each seat`;
    throw new Failure('invalid-request', message);
  }
  const before = winsIn(episode);
  const taken = episode.stepSeats(given, ticks);
  return describeMatch(episode, before, { taken });
}

function winsIn({ run }: CheckedEpisode): number[] {
  return run.look().seats!.map(({ wins }) => wins);
}

/** A seat's reward is the wins that it took, since in most parties points decide nothing. */
function describeMatch(episode: CheckedEpisode, winsBefore: number[], info: object): object {
  const { run, terminated, truncated } = episode;
  const observation = run.observe();
  const rewards = observation.seats!.map(({ wins }, seat) => wins - winsBefore[seat]!);
  const legalActions = rewards.map((_, seat) => (episode.isOver ? [] : run.legalActions(seat)));
  return { observation, rewards, terminated, truncated, legalActions, info };
}

function readRequest(text: string, fieldsByType: typeof FIELDS): Request {
  let request: unknown;
  try {
    request = JSON.parse(text.trim());
  } catch {
    throw new Failure('invalid-request', `${quote(text)} is not JSON`);
  }
  const fields = isObject(request) ? fieldsByType.get(request.type as string) : undefined;
  if (!isObject(request) || !fields) {
    const message = 'A request is an object whose "type" is "reset", "step" or "replay"';
    throw new Failure('invalid-request', message);
  }
  const unknown = Object.keys(request).find((name) => !fields.includes(name));
  if (unknown === undefined) return request;
  const message = `Unknown field ${quote(unknown)}; this request takes ${fields.join(', ')}`;
  throw new Failure('invalid-request', message);
}

function isObject(value: unknown): value is Request {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
