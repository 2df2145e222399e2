import type { Assist, Control, Move, Press } from './actions.ts';
import type { Drawing } from './drawing.ts';
import type { Point } from './grid.ts';
import type { Dice } from './random.ts';
import type { Field, Schema } from './schema.ts';
import type { Moment, State, Status } from './state.ts';

/** The types of one game, bundled so that everything else takes a single type parameter. */
export interface Kit {
  id: string;
  mode: string;
  /** The game's own options, with their defaults filled in. */
  options: object;
  state: State;
  /** What a player may do, `undo` and `redo` included where they exist. */
  action: Move | Press<'undo' | 'redo'>;
  event: { readonly type: string };
  cause: string;
  stats: object;
  /** Plain JSON, safe to hand out: a copy, or frozen. */
  detail: unknown;
  /** The codes of what `check` finds unwise on a board. */
  warning: string;
  /** What the game's hint is asked and what it answers, both plain data; or `never`. */
  question: unknown;
  advice: unknown;
}

interface CommonOptions<Mode> {
  seed: number;
  level: number;
  mode: Mode;
  /** The version of the rules; the newest by default. */
  rules: number;
  board?: string;
  /** A day in UTC, as `YYYY-MM-DD`, which decides everything else. */
  daily?: string;
}

/** Everything that decides a run, checked and complete. */
export type Setup<K extends Kit = Kit> = Readonly<CommonOptions<K['mode']> & K['options']>;

/** What a caller may give. */
export type Options<K extends Kit = Kit> = Partial<CommonOptions<K['mode']> & K['options']>;

/** The common options are settled; the game's own are checked one by one, but may be absent. */
export type Draft<K extends Kit> = CommonOptions<K['mode']> & Partial<K['options']>;

export type LegalAction<K extends Kit = Kit> = K['action'] | Press<'next'>;
export type Action<K extends Kit = Kit> = LegalAction<K> | Assist | Control;

/** `jumped`: the state changed other than by play (undo, redo, a test control, the next level). */
export type GameEvent<K extends Kit = Kit> = K['event'] | { readonly type: 'jumped' };

/** What a player sees, but for the board as text, which views and our bots do without. */
export interface Sight<K extends Kit = Kit> {
  game: K['id'];
  level: number;
  tick: number;
  status: Status;
  cause?: K['cause'] | 'ended';
  score: number;
  ranked: boolean;
  assisted: boolean;
  stats: K['stats'];
  detail: K['detail'];
}

export interface Observation<K extends Kit = Kit> extends Sight<K> {
  board: string[];
}

/** One version of a game's rules. The engine calls what changes a state only while it plays. */
export interface Rules<K extends Kit = Kit> {
  create(setup: Setup<K>): K['state'];
  /** Parts that never change in place may be shared with the copy. */
  clone(state: K['state']): K['state'];
  /**
   * What `run.hash()` covers besides the common state: all that changes in play, and no cache or
   * table worked out from the rest. Once released, its values and their order stay for good.
   */
  hashed(state: K['state']): unknown[];
  /** Takes a move, or returns false having changed nothing. It may be another game's move. */
  act(state: K['state'], move: Move, moment: Moment<K['event']>): boolean;
  /** Exactly the moves that `act` would take. */
  legalMoves(state: K['state'], tick: number): K['action'][];
  /** One tick of a real-time mode. */
  tick?(state: K['state'], moment: Moment<K['event']>): void;
  /** Lays out the level that follows a cleared one. `level` has already gone up. */
  beginLevel?(state: K['state'], tick: number): void;
  /** Applies one of the game's `controls`, whose value has been checked. */
  control?(state: K['state'], control: Control): void;
  board(state: K['state'], tick: number): string[];
  stats(state: K['state'], tick: number): K['stats'];
  detail(state: K['state'], tick: number): K['detail'];
}

export interface Mode {
  /** Levels follow one another to a last one, go round for ever, or are chosen from. */
  readonly progression: 'campaign' | 'endless' | 'difficulty';
  readonly levels: number;
  /** Whether things move by themselves. Where they do not, idle time costs nothing. */
  readonly realTime: boolean;
  /** A6. Only where `realTime` is false, since undo plays moves again without the time between. */
  readonly undo?: boolean;
}

/** Something unwise on a board that is still playable. */
export interface Warning<Code extends string = string> {
  readonly code: Code;
  readonly at?: Point;
}

/** A game's board as text. `formatDrawing` is the way back. */
export interface Notation {
  /** What a board may be drawn with. The first is the empty tile. */
  readonly symbols: string;
  /** Symbols, in groups, of which a board holds at most one: painting one moves it. */
  readonly unique: readonly string[];
  /** Throws a `RecuadroError` for a malformed board. */
  parse(text: string): Drawing;
}

/** What the level editor needs besides the notation. */
export interface Inspector<K extends Kit = Kit> {
  /** A sound board to start drawing from. */
  readonly template: string;
  readonly check: (drawing: Drawing) => Warning<K['warning']>[];
}

/** `best` plays as well as it can; the other two have a person's delays and slips. */
export type Skill = 'casual' | 'good' | 'best';

/** Let `wait` ticks pass, then try the actions. A wait before acting is a reaction time. */
export interface Decision<K extends Kit = Kit> {
  readonly wait: number;
  readonly actions: readonly LegalAction<K>[];
}

export interface Bot<K extends Kit = Kit> {
  /** Gives up by returning nothing. */
  decide(sight: Sight<K>, legalActions: () => LegalAction<K>[]): Decision<K> | undefined;
}

interface BotMaker<K extends Kit = Kit> {
  /** The dice are the bot's own, and tell nothing of the game's. */
  createBot(mode: K['mode'], skill: Skill, dice: Dice): Bot<K>;
}

/** Games have no clock, so whoever asks for long work lends one. */
export interface Patience {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Tells how much of the work, or of its allowance, is done: from 0 to 1. */
  report(share: number): void;
}

interface Adviser<K extends Kit = Kit> {
  advise(sight: Sight<K>, question: K['question'], patience: Patience): K['advice'];
}

/** A rule, staged: for the test panel and for the tests alike. */
export interface Scene<K extends Kit = Kit> {
  readonly id: string;
  /** The rule's number, such as `L7`. */
  readonly rule: string;
  readonly options: Options<K>;
  /** A script that leads up to the moment. */
  readonly prepare?: string;
  /** A script that makes it happen. */
  readonly play: string;
  /** What the rule says will then be observed. */
  readonly expected: Partial<Omit<Observation<K>, 'stats' | 'detail'>> & {
    readonly stats?: Partial<K['stats']>;
  };
}

/** All that the app, the server and the command line know of a game. */
export interface Game<K extends Kit = Kit> {
  readonly id: K['id'];
  /** `original` comes first, and is the default (A5). */
  readonly modes: Readonly<Record<K['mode'], Mode>>;
  /** Every version of the rules, oldest first. A released one never changes. */
  readonly rules: readonly Rules<K>[];
  readonly options: Readonly<Record<keyof K['options'], Field>>;
  /** Test controls besides `score` and `end`. */
  readonly controls: Schema;
  readonly notation: Notation;
  /** Fills in defaults and refuses options that clash. Settling its result changes nothing. */
  settle(draft: Draft<K>): Setup<K>;
  /**
   * The key of the set-up's score table, or nothing for an option off its presets. It is not asked
   * about custom boards, daily challenges or campaigns begun past level 1. Keys are stored.
   */
  table(setup: Setup<K>): string | undefined;
  /** A day's options besides its seed. Without it, the day is the default set-up. */
  daily?(dice: Dice): Options<K>;
  readonly load: {
    bot(): Promise<BotMaker<K>>;
    scenes(): Promise<{ readonly scenes: readonly Scene<K>[] }>;
    inspector(): Promise<Inspector<K>>;
    hint?(): Promise<Adviser<K>>;
  };
}
