import type * as contract from './engine/contract/game.ts';
import { modesOf } from './engine/contract/ruleset.ts';
import {
  readReplay,
  type Replay,
  type ResumeOptions,
  resumeRun,
  toReplay,
} from './engine/run/replay.ts';
import { type Run as EngineRun, startRun } from './engine/run/run.ts';
import { findGame, GAMES } from './games/index.ts';
import type * as parts from './games/parts.ts';

export { RecuadroError } from './engine/errors.ts';
export type { Replay };

type KitOf<G> = G extends contract.Game<infer K> ? K : never;
type Kits = { [G in (typeof GAMES)[number] as G['id']]: KitOf<G> };
type EveryKit<Id extends GameId> = Extract<Kits[Id], contract.Kit>;

export type GameId = keyof Kits;
export type Options<Id extends GameId = GameId> = Id extends GameId
  ? contract.Options<EveryKit<Id>>
  : never;
export type Action<Id extends GameId = GameId> = contract.Action<EveryKit<Id>>;
type LegalAction<Id extends GameId> = contract.LegalAction<EveryKit<Id>>;
export type Observation<Id extends GameId = GameId> = Id extends GameId
  ? contract.Observation<EveryKit<Id>>
  : never;

/** By game: the kit of its part that has this mode. */
type PartKits<Mode> = {
  [K in KitOf<(typeof parts)[keyof typeof parts]> as K['mode'] extends Mode ? K['id'] : never]: K;
};
type PartyKits = PartKits<'party'>;
type PartyKit<Id extends PartyId> = Extract<PartyKits[Id], contract.Kit>;

/** The games that have mode `party`. */
export type PartyId = keyof PartyKits;
export type MatchOptions<Id extends PartyId = PartyId> = Id extends PartyId
  ? contract.Options<PartyKit<Id>> & { mode: 'party' }
  : never;
export type MatchAction<Id extends PartyId = PartyId> = contract.Action<PartyKit<Id>>;
export type MatchObservation<Id extends PartyId = PartyId> = Id extends PartyId
  ? contract.Observation<PartyKit<Id>> & contract.Standing
  : never;
export type MatchReplay<Id extends PartyId = PartyId> = Replay<Id> & {
  options: { mode: 'party'; players: number };
};

/** A run of mode `party`, which has several seats. */
export interface Match<Id extends PartyId = PartyId> extends Pick<Run, 'advance' | 'hash'> {
  /** For the seat that the action names; without one, seat 0. */
  act(action: MatchAction<Id>): boolean;
  /** That seat's, each carrying it. */
  legalActions(seat?: number): contract.LegalAction<PartyKit<Id>>[];
  observe(): MatchObservation<Id>;
  toReplay(): MatchReplay<Id>;
  clone(): Match<Id>;
}

type AdventureKits = PartKits<'adventure'>;
type AdventureKit<Id extends AdventureId> = Extract<AdventureKits[Id], contract.Kit>;

/** The games that have mode `adventure`. */
export type AdventureId = keyof AdventureKits;
type AdventureOptions<Id extends AdventureId> = Id extends AdventureId
  ? contract.Options<AdventureKit<Id>> & { mode: 'adventure' }
  : never;
export type AdventureReplay<Id extends AdventureId = AdventureId> = Replay<Id> & {
  options: { mode: 'adventure' };
};

/** A run of mode `adventure`: one level, with stars. */
export interface Adventure<Id extends AdventureId = AdventureId> extends Pick<
  Run,
  'advance' | 'hash'
> {
  act(action: contract.Action<AdventureKit<Id>>): boolean;
  legalActions(): contract.LegalAction<AdventureKit<Id>>[];
  /** `stars` is 0 until the level is won, then 1 to 3. */
  observe(): contract.Observation<AdventureKit<Id>> & { stars: number };
  toReplay(): AdventureReplay<Id>;
  clone(): Adventure<Id>;
}

export interface GameInfo {
  readonly id: GameId;
  /** `original` comes first. */
  readonly modes: readonly string[];
  /** How many levels each mode has. */
  readonly levels: Readonly<Record<string, number>>;
}

export interface Run<Id extends GameId = GameId> {
  /** True if the action was taken. A refused action changes nothing. */
  act(action: Action<Id>): boolean;
  /** Lets ticks of 10 ms pass. It stops early when the status leaves `playing`. */
  advance(ticks: number): void;
  /** Exactly the actions that `act` would take now, but for `assist` and test controls. */
  legalActions(seat?: number): LegalAction<Id>[];
  /** What a player sees. */
  observe(): Observation<Id>;
  /** The whole run as plain JSON, for `resume`. */
  toReplay(): Replay<Id>;
  /** An independent copy, generator included. Its cost does not grow with the run's length. */
  clone(): Run<Id>;
  /** A short string that is equal for equal states, on every machine and in every later release. */
  hash(): string;
}

export const games: readonly GameInfo[] = GAMES.map(({ id }) => {
  const modes = modesOf(findGame(id));
  const levels = Object.entries(modes).map(([mode, { levels }]) => [mode, levels] as const);
  return { id, modes: Object.keys(modes), levels: Object.fromEntries(levels) };
});

// In `start` and `resume` the solo signature comes first, since an argument of type `any` takes the
// first; and last, since `ReturnType` takes that. Programs from before matches rely on both.

/** Starts a game. Bad or unknown options throw a `RecuadroError`. */
export function start<Id extends GameId>(id: Id, options: NoInfer<Options<Id>>): Run<Id>;
/** Starts a match. */
export function start<Id extends GameId>(
  id: Id,
  options: NoInfer<MatchOptions<Id & PartyId>>,
): Match<Id & PartyId>;
/** Starts a level of an adventure. */
export function start<Id extends GameId>(
  id: Id,
  options: NoInfer<AdventureOptions<Id & AdventureId>>,
): Adventure<Id & AdventureId>;
/** Starts a game. Bad or unknown options throw a `RecuadroError`. */
export function start<Id extends GameId>(id: Id, options?: NoInfer<Options<Id>>): Run<Id>;
export function start(id: GameId, options?: contract.Options): Run | Match | Adventure {
  return publish(startRun(findGame(id), options));
}

/** The run that a replay records, at its last tick. A bad replay throws a `RecuadroError`. */
export function resume<Id extends GameId = GameId>(
  replay: Replay<Id> & { options: { players?: never; mode?: undefined } },
  options?: ResumeOptions,
): Run<Id>;
/** The match that a replay records, at its last tick. */
export function resume<Id extends GameId = GameId>(
  replay: Replay<Id> & MatchReplay,
  options?: ResumeOptions,
): Match<Id & PartyId>;
/** The level of an adventure that a replay records, at its last tick. */
export function resume<Id extends GameId = GameId>(
  replay: Replay<Id> & AdventureReplay,
  options?: ResumeOptions,
): Adventure<Id & AdventureId>;
/** The run that a replay records, at its last tick. A bad replay throws a `RecuadroError`. */
export function resume<Id extends GameId = GameId>(
  replay: Replay<Id>,
  options?: ResumeOptions,
): Run<Id>;
export function resume(replay: Replay, options?: ResumeOptions): Run | Match | Adventure {
  const checked = readReplay(replay);
  return publish(resumeRun(findGame(checked.game), checked, options));
}

/** Hands out only what is promised, so that the engine's own run stays free to change. */
function publish<Id extends GameId>(run: EngineRun): Run<Id> {
  return {
    act: (action) => run.act(action),
    advance: (ticks) => run.advance(ticks),
    legalActions: (seat) => run.legalActions(seat) as LegalAction<Id>[],
    observe: () => run.observe() as Observation<Id>,
    toReplay: () => toReplay(run) as Replay<Id>,
    clone: () => publish(run.clone()),
    hash: () => run.hash(),
  };
}
