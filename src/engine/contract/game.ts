import type { Drawing } from '../board/drawing.ts';
import type { Point } from '../board/grid.ts';
import type { Dice } from '../board/random.ts';
import type { Fault } from '../faults/fault.ts';
import type { Assist, Move, MoveSchema, Press, Seated, TestControl } from './actions.ts';
import type { Judge } from './race.ts';
import type { Ruleset } from './ruleset.ts';
import type { State, Status } from './state.ts';

/** The types of one game, bundled so that everything else takes a single type parameter. */
export interface Kit {
  id: string;
  mode: string;
  /** The game's own options, with their defaults filled in. */
  options: object;
  laws: object;
  state: State;
  /** What a player may do, `undo` and `redo` included where they exist. */
  action: Move;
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
  /** The version of the mode's ruleset; the newest by default. */
  rules: number;
  board?: string;
  /** A day in UTC, as `YYYY-MM-DD`, which decides everything else. */
  daily?: string;
  /** The code of a build with planted faults. */
  build?: string;
}

/** Everything that decides a run, checked and complete. */
export type Setup<K extends Kit = Kit> = Readonly<CommonOptions<K['mode']> & K['options']>;

/** What a caller may give. */
export type Options<K extends Kit = Kit> = Partial<CommonOptions<K['mode']> & K['options']>;

/** The common options are settled; the game's own are checked one by one, but may be absent. */
export type Draft<K extends Kit> = CommonOptions<K['mode']> & Partial<K['options']>;

export type LegalAction<K extends Kit = Kit> = (K['action'] | Press<'next'>) & Seated;
export type Action<K extends Kit = Kit> = LegalAction<K> | Assist | TestControl;

/** `jumped`: the state changed other than by play (undo, redo, a test control, the next level). */
export type GameEvent<K extends Kit = Kit> = K['event'] | { readonly type: 'jumped' };

/** How one seat of a match stands. */
export interface SeatStanding {
  wins: number;
  score: number;
  /** Whether it is still in this round. */
  alive: boolean;
}

export interface Standing {
  seats: SeatStanding[];
  /** Once the match is won, unless the lead is shared. */
  winner?: number;
}

/** What a player sees, but for the board as text, which views and our bots do without. */
export interface Sight<K extends Kit = Kit> extends Partial<Standing> {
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
  /** In an adventure: 0 until it is won, then 1 to 3. */
  stars?: number;
}

export interface Observation<K extends Kit = Kit> extends Sight<K> {
  board: string[];
}

/** Something unwise on a board that is still playable. */
export interface Warning<Code extends string = string> {
  readonly code: Code;
  readonly at?: Point;
}

/** What the level editor needs besides the notation. */
export interface Inspector<K extends Kit = Kit> {
  /** A sound board to start drawing from. */
  template(laws: K['laws']): string;
  check(drawing: Drawing, laws: K['laws']): Warning<K['warning']>[];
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
  createBot(mode: K['mode'], skill: Skill, dice: Dice, laws: K['laws'], seat?: number): Bot<K>;
}

/** A clock and a progress report for long work, since games have neither. */
export interface WorkMeter {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Tells how much of the work, or of its allowance, is done, from 0 to 1; and any result so far. */
  report(share: number, soFar?: unknown): void;
}

interface Adviser<K extends Kit = Kit> {
  advise(
    sight: Sight<K>,
    question: K['question'],
    meter: WorkMeter,
    ruleset: Ruleset<K>,
  ): K['advice'];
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

/** A game's faults, and the builds that have some of them. A bad code throws a `RecuadroError`. */
export interface Builds<K extends Kit = Kit> {
  readonly catalogue: readonly Fault<K>[];
  /** A code as it is written, from how it was typed. */
  tidy(typed: string): string;
  faultsIn(code: string): Fault<K>[];
  rulesetOf(code: string): Ruleset<K>;
}

/** All that the app, the server and the command line know of a game. */
export interface Game<K extends Kit = Kit> {
  readonly id: K['id'];
  /**
   * Each ruleset's versions, oldest first. A run's mode chooses the ruleset, and its `rules` the
   * version. A version keeps every mode of the one before.
   */
  readonly rulesets: Readonly<Record<string, readonly Ruleset<K>[]>>;
  /** The moves of the other games. In a replay they are well-formed, and refused by the rules. */
  readonly otherMoves?: MoveSchema;
  /** With it, the solo modes take the option `build`. `withFaults` adds it. */
  readonly builds?: Builds<K>;
  /** With it, every run is of the build with this code. `loadBuild` adds it. */
  readonly build?: string;
  /** What play does not need. A game that was joined from several goes by the mode. */
  readonly load: {
    bot(mode?: string): Promise<BotMaker<K>>;
    scenes(mode?: string): Promise<{ readonly scenes: readonly Scene<K>[] }>;
    inspector(mode?: string): Promise<Inspector<K>>;
    hint?(mode?: string): Promise<Adviser<K> | undefined>;
    /** Every solo game has one, and no other part does. */
    judge?(mode?: string): Promise<Judge<K> | undefined>;
    faults?(): Promise<{ readonly faults: readonly Fault<K>[] }>;
  };
}
