import type { Game, Options } from '../../engine/contract/game.ts';
import { invalidOption } from '../../engine/contract/schema.ts';
import { quote } from '../../engine/errors.ts';
import { toReplay } from '../../engine/run/replay.ts';
import { Failure } from '../../server/failure.ts';
import { problemOf } from '../output.ts';
import { CheckedEpisode, type PaceFlags, withSeed } from './episode.ts';

const FIELDS = new Map([
  ['reset', ['type', 'seed', 'options']],
  ['step', ['type', 'action', 'ticks']],
  ['replay', ['type']],
]);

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
      const request = readRequest(text);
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
    return describe(episode, 0, { seed: episode.run.setup.seed });
  }

  #step({ action, ticks }: Request): object {
    const episode = this.#current();
    if (episode.isOver) throw new Failure('reset-needed', 'The game is over: send a reset');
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

function readRequest(text: string): Request {
  let request: unknown;
  try {
    request = JSON.parse(text.trim());
  } catch {
    throw new Failure('invalid-request', `${quote(text)} is not JSON`);
  }
  const fields = isObject(request) ? FIELDS.get(request.type as string) : undefined;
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
