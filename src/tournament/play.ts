import { loadSeatBots } from '../engine/bots/seats.ts';
import type { Game, LegalAction, Observation, Options, Skill } from '../engine/contract/game.ts';
import { RecuadroError } from '../engine/errors.ts';
import type { Run } from '../engine/run/run.ts';
import { CheckedEpisode, type PaceFlags } from './episode.ts';
import { BotError, type BotFailure } from './failure.ts';

const MAX_LOG_LINES = 2000;
const LONGEST_LOG_LINE = 1000;
const LONGEST_SHOWN_ANSWER = 80;
/** With a rival, time must pass: else a bot that leads could stall until the game is cut off. */
const MAX_STEPS_IN_A_TICK = 4;

/** Somebody's bot, for one game. It fails by throwing a `BotError`. */
export interface Player {
  /** The answer may be anything, or a promise of it. */
  decide(observation: Observation, legalActions: LegalAction[]): unknown;
  close?(): void;
}

export interface Seating {
  readonly seed: number;
  readonly seat: number;
  /** Takes a line that the bot printed. False once no more are wanted. */
  readonly print: (text: string) => boolean;
}

export type PlayerMaker = (seating: Seating) => Promise<Player>;

export interface LogLine {
  readonly tick: number;
  readonly seat: number;
  readonly text: string;
}

export interface Table {
  readonly game: Game;
  readonly options: Options;
  readonly pace: PaceFlags;
  /** By seat. In a match ours take the seats that have none. */
  readonly players: readonly (PlayerMaker | undefined)[];
  /** Of ours; `best` by default. */
  readonly skill?: Skill;
}

interface Sitter {
  readonly seat: number;
  readonly player: Player;
  dueAt: number;
  stepsInTick: number;
}

/** The one loop that plays users' bots, a step at a time or whole. A failure ends the game. */
export class BotGame {
  /** What the bots printed, up to a limit. */
  readonly log: LogLine[] = [];
  /** More than one only if rivals fail at the same moment. */
  readonly failures: BotFailure[] = [];
  /** What a bot last answered, as it gave it. */
  lastAnswer: unknown;
  readonly #episode: CheckedEpisode;
  readonly #turns: Iterator<Run>;
  readonly #sitters: Sitter[] = [];
  #hasGivenUp = false;

  private constructor(episode: CheckedEpisode) {
    this.#episode = episode;
    this.#turns = episode.turns();
  }

  /** A bot that cannot be loaded gives a game that is over, with its `failure`. */
  static async start({ game, options, pace, players, skill = 'best' }: Table): Promise<BotGame> {
    const hasRivals = players.filter(Boolean).length > 1;
    const maxSteps = pace.maxSteps ?? (hasRivals ? Infinity : undefined);
    const episode = new CheckedEpisode(game, options, { ...pace, maxSteps });
    const started = new BotGame(episode);
    for (let seat = 0; seat < episode.run.seatCount; seat++) {
      const maker = players[seat];
      if (maker) await started.#seat(seat, maker);
      else episode.bots.set(seat, (await loadSeatBots(episode.run))(seat, skill));
    }
    return started;
  }

  get failure(): BotFailure | undefined {
    return this.failures[0];
  }

  get run(): Run {
    return this.#episode.run;
  }

  /** A sentence for each field of an answer that meant nothing. */
  get warnings(): string[] {
    return [...this.#episode.warnings];
  }

  get isOver(): boolean {
    return this.failure !== undefined || this.#hasGivenUp || this.#episode.isOver;
  }

  /** Asks the bots that are due, all from one moment, and lets time pass until one is due again. */
  async step(): Promise<void> {
    const { run } = this;
    const isNewLevel = run.status === 'cleared';
    if (this.isOver || this.#turns.next().done) return;
    const actions = Array<unknown>(run.seatCount).fill(null);
    for (const sitter of this.#sitters.filter(({ dueAt }) => isNewLevel || dueAt <= run.tick)) {
      try {
        actions[sitter.seat] = await this.#ask(sitter);
      } catch (error) {
        this.#fail(sitter.seat, error);
      }
    }
    if (this.isOver) return;
    const wait = Math.min(...this.#sitters.map(({ dueAt }) => dueAt)) - run.tick;
    if (this.#episode.isMatch) this.#episode.stepSeats(actions, wait);
    else this.#episode.step(actions[0], wait);
  }

  /** Plays to the end, and lets the players go. */
  async finish(): Promise<this> {
    try {
      while (!this.isOver) await this.step();
    } finally {
      for (const { player } of this.#sitters) player.close?.();
    }
    return this;
  }

  async #seat(seat: number, maker: PlayerMaker): Promise<void> {
    const print = (text: string): boolean => this.#print(seat, text);
    try {
      const player = await maker({ seed: this.run.setup.seed, seat, print });
      this.#sitters.push({ seat, player, dueAt: 0, stepsInTick: 0 });
    } catch (error) {
      this.#fail(seat, error);
    }
  }

  /** Gives the bot's action, and notes when it is next due. */
  async #ask(sitter: Sitter): Promise<unknown> {
    const { run } = this;
    const answer =
      (await sitter.player.decide(run.observe(), run.legalActions(sitter.seat))) ?? null;
    this.lastAnswer = answer;
    // Where nothing moves by itself, a bot that does nothing has given up.
    this.#hasGivenUp = answer === null && !run.mode.realTime;
    const { action, wait } = readAnswer(this.#episode, sitter.seat, answer);
    sitter.stepsInTick++;
    const isStalling = this.#sitters.length > 1 && sitter.stepsInTick >= MAX_STEPS_IN_A_TICK;
    if (wait > 0 || isStalling) sitter.stepsInTick = 0;
    sitter.dueAt = run.tick + Math.max(wait, isStalling ? 1 : 0);
    return action;
  }

  #print(seat: number, whole: string): boolean {
    if (this.log.length >= MAX_LOG_LINES) return false;
    const text = whole.length > LONGEST_LOG_LINE ? `${whole.slice(0, LONGEST_LOG_LINE)}…` : whole;
    const isLast = this.log.length === MAX_LOG_LINES - 1;
    this.log.push({ tick: this.run.tick, seat, text: isLast ? '…' : text });
    return !isLast;
  }

  #fail(seat: number, error: unknown): void {
    if (!(error instanceof BotError)) throw error;
    this.failures.push({ ...error.trouble, seat, tick: this.run.tick });
  }
}

/** An answer's action, as it was given, and the ticks to let pass after it. Throws a `BotError`. */
export function readAnswer(
  episode: CheckedEpisode,
  seat: number,
  answer: unknown,
): { action: unknown; wait: number } {
  const timed = isTimed(answer) ? answer : { action: answer, ticks: undefined };
  episode.noteUnknownFields(timed, ['action', 'ticks'], "the bot's { action, ticks }");
  try {
    return { action: timed.action, wait: episode.check(seat, timed.action, timed.ticks) };
  } catch (error) {
    if (!(error instanceof RecuadroError)) throw error;
    throw new BotError('bad-answer', JSON.stringify(answer).slice(0, LONGEST_SHOWN_ANSWER));
  }
}

export function isTimed(answer: unknown): answer is { action?: unknown; ticks?: unknown } {
  if (typeof answer !== 'object' || answer === null || 'type' in answer) return false;
  return 'action' in answer || 'ticks' in answer;
}
