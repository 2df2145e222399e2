import { signal } from '@preact/signals';
import type { Options, Skill } from '../../engine/contract/game.ts';
import { type Run, startRun } from '../../engine/run/run.ts';
import type { AskOptions } from '../../stage/board.ts';
import { colourOfSeat } from '../../stage/party/seats.ts';
import { openSandbox, type SandboxCall, unlessSilent } from '../sandbox/client.ts';
import type { Recording, Result } from '../sandbox/trials.ts';
import type { Stoppage } from '../sandbox/words.ts';
import type { GameContext } from '../shell/game-context.ts';
import { findPart } from '../shell/parts.ts';
import { starterOf } from './starters.ts';
import { Stepper } from './stepper.ts';
import { botWords } from './words.ts';

const SEEDS = Array.from({ length: 10 }, (_, index) => index + 1);
export const ENTRANTS = ['yours', 'starter', 'casual', 'good', 'best'] as const;
export type Entrant = (typeof ENTRANTS)[number];

export interface Choices {
  readonly seed: number;
  readonly level: number;
}

export interface Standing {
  readonly meanScore: number;
  readonly won: number;
}

/** Tries a bot, one piece of work at a time: a game to watch, or the scores of ten. */
export class Bench {
  readonly stepper: Stepper;
  readonly choices;
  readonly trouble = signal<Stoppage | undefined>(undefined);
  readonly standings = signal<Partial<Record<Entrant, Standing>>>({});
  readonly work = signal<{ kind: 'game' | 'scores'; share: number } | undefined>(undefined);
  /** Whether the code has changed since its scores were worked out. */
  readonly isStale = signal(false);
  readonly #context: GameContext;
  readonly #lifetime = new AbortController();
  readonly #call: SandboxCall = openSandbox(this.#lifetime.signal);
  #working: AbortController | undefined;
  #source: string;
  #recordedSource: string | undefined;

  constructor(context: GameContext, choices: Choices, source: string) {
    this.#context = context;
    this.#source = source;
    this.choices = signal(choices);
    this.stepper = new Stepper(context.view, this.#start(), this.nameOf);
  }

  readonly nameOf = (seat: number): string =>
    seat === 0 ? botWords().entrants.yours : colourOfSeat(seat);

  edit(source: string): void {
    this.stop();
    this.#source = source;
    this.trouble.value = undefined;
    this.isStale.value = true;
  }

  choose(change: Partial<Choices>): void {
    this.stop();
    if (change.level !== undefined) this.standings.value = {};
    this.choices.value = { ...this.choices.peek(), ...change };
    this.#show(undefined);
  }

  /** Plays the code from the start. True if there is then a game to watch. */
  async run(): Promise<boolean> {
    const isSound = await this.#recordShown();
    if (isSound) this.stepper.play();
    return isSound;
  }

  /** Code that has changed begins again. */
  async step(): Promise<void> {
    if (this.#recordedSource === this.#source) this.stepper.goTo(this.stepper.step.peek() + 1);
    else await this.#recordShown();
  }

  /** The others' scores are worked out once. At its first failure, the bot's game is shown instead. */
  async score(): Promise<void> {
    this.standings.value = { ...this.standings.peek(), yours: undefined };
    this.trouble.value = undefined;
    this.isStale.value = false;
    const entrants = ENTRANTS.filter((entrant) => !this.standings.peek()[entrant]);
    await this.#atWork('scores', async (asking) => {
      let done = 0;
      for (const entrant of entrants) {
        const results: Result[] = [];
        for (const seed of SEEDS) {
          const result = await this.#play(entrant, seed, asking.signal);
          if (!result) return;
          results.push(result);
          asking.onProgress(++done / (entrants.length * SEEDS.length));
        }
        this.standings.value = { ...this.standings.peek(), [entrant]: standingOf(results) };
      }
    });
  }

  stop(): void {
    this.#working?.abort();
    this.work.value = undefined;
  }

  close(): void {
    this.stop();
    this.#lifetime.abort();
  }

  async #recordShown(): Promise<boolean> {
    this.trouble.value = undefined;
    const { seed } = this.choices.peek();
    const recording = await this.#atWork('game', (asking) =>
      this.#record(this.#source, seed, asking),
    );
    if (recording) this.#show(recording);
    return recording !== undefined && !recording.failure;
  }

  #show(recording: Recording | undefined): void {
    this.#recordedSource = recording && this.#source;
    this.stepper.load(this.#start(), recording);
    this.trouble.value = recording?.failure;
    if (recording?.failure) this.stepper.goTo(Infinity);
  }

  async #play(entrant: Entrant, seed: number, signal: AbortSignal): Promise<Result | undefined> {
    if (entrant === 'starter') return this.#record(starterOf(this.#context.id), seed, { signal });
    if (entrant !== 'yours') return this.#playOurs(entrant, seed, signal);
    const recording = await this.#record(this.#source, seed, { signal });
    if (!recording?.failure) return recording;
    this.choices.value = { ...this.choices.peek(), seed };
    this.#show(recording);
    return undefined;
  }

  #playOurs(skill: Skill, seed: number, signal: AbortSignal): Promise<Result | undefined> {
    const game = this.#context.view.game.id;
    return this.#call('playOurs', { game, options: this.#optionsFor(seed), skill }, { signal });
  }

  async #record(source: string, seed: number, asking: AskOptions): Promise<Recording | undefined> {
    const trial = { game: this.#context.view.game.id, options: this.#optionsFor(seed), source };
    const recording = await unlessSilent((each) => this.#call('record', trial, each), asking);
    if (recording !== 'silent') return recording;
    this.trouble.value = { code: 'too-slow' };
    return undefined;
  }

  async #atWork<T>(
    kind: 'game' | 'scores',
    work: (asking: Required<AskOptions>) => Promise<T>,
  ): Promise<T> {
    this.stop();
    const { signal } = (this.#working = new AbortController());
    const onProgress = (share: number): void => void (this.work.value = { kind, share });
    onProgress(0);
    try {
      return await work({ signal, onProgress });
    } finally {
      if (!signal.aborted) this.work.value = undefined;
    }
  }

  #optionsFor(seed: number): Options {
    return trialOptions(this.#context.id, { ...this.choices.peek(), seed });
  }

  #start(): Run {
    return startRun(this.#context.view.game, this.#optionsFor(this.choices.peek().seed));
  }
}

export function isParty(part: string): boolean {
  return findPart(part)?.mode === 'party';
}

/** A match is of two seats, and one win takes it. */
function trialOptions(part: string, choices: Choices): Options {
  return isParty(part) ? ({ ...choices, mode: 'party', wins: 1 } as Options) : choices;
}

function standingOf(results: readonly Result[]): Standing {
  const total = results.reduce((sum, { score }) => sum + score, 0);
  return { meanScore: total / results.length, won: results.filter(({ won }) => won).length };
}
