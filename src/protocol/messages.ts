import * as v from 'valibot';
import { type Move, type MoveSchema, parseAction } from '../engine/contract/actions.ts';
import { MAX_SEATS } from '../engine/party/match.ts';
import { MAX_ACTIONS_IN_REPORT, MAX_RACE_SECONDS, MIN_RACE_SECONDS } from './limits.ts';

// Every message is one JSON object in a text frame. Times are the server's, in milliseconds.

const MAX_ACTION_LENGTH = 40;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(v.number(), v.finite());
const ActionText = v.pipe(v.string(), v.maxLength(MAX_ACTION_LENGTH));
const Actions = v.array(v.tuple([Count, ActionText]));
const Names = v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_SEATS));
const Skill = v.picklist(['casual', 'good', 'best']);
const Seconds = v.pipe(Count, v.minValue(MIN_RACE_SECONDS), v.maxValue(MAX_RACE_SECONDS));
const SETUP = { game: v.string(), options: v.record(v.string(), v.unknown()) };

const Plan = v.variant('kind', [
  v.object({ kind: v.literal('match'), ...SETUP, skill: Skill }),
  v.object({ kind: v.literal('race'), ...SETUP, seconds: Seconds }),
]);

/** What the host means to start. Without a `seed` among the options, each start gets a new one. */
export type Plan = v.InferOutput<typeof Plan>;

const Member = v.object({
  id: Count,
  /** One for each player at the device. In a race it is one racer, under the first. */
  names: Names,
  watches: v.boolean(),
  isConnected: v.boolean(),
});

export type MemberInfo = v.InferOutput<typeof Member>;

/** `stopped` is by the host. The last three are the server giving up. */
const Ending = v.picklist(['finished', 'stopped', 'too-slow', 'too-long', 'failed']);

export type Ending = v.InferOutput<typeof Ending>;

const Seat = v.object({
  /** A bot's seat has neither. */
  member: v.optional(Count),
  name: v.optional(v.string()),
  /** Also while it holds the seat for a player who is away. */
  hasBot: v.boolean(),
});

export type SeatInfo = v.InferOutput<typeof Seat>;

const CONTEST = { id: Count, ...SETUP, ending: v.optional(Ending) };
const Contest = v.variant('kind', [
  v.object({ kind: v.literal('match'), ...CONTEST, seats: v.array(Seat) }),
  v.object({ kind: v.literal('race'), ...CONTEST, startsAt: Time, seconds: Seconds }),
]);

/** The match or race that is on, or was last. */
export type ContestInfo = v.InferOutput<typeof Contest>;
export type MatchInfo = Extract<ContestInfo, { kind: 'match' }>;
export type RaceInfo = Extract<ContestInfo, { kind: 'race' }>;

/** The match's clock read `tick` at the time `at`, and runs at `speed` times real time. */
const Pace = v.object({ at: Time, tick: Count, speed: Count });

export type MatchPace = v.InferOutput<typeof Pace>;

const Standing = v.object({
  member: Count,
  name: v.string(),
  /** From 1. Equals share one. */
  rank: Count,
  /** `out`: lost with no undo, or gave up. */
  state: v.picklist(['racing', 'finished', 'out']),
  progress: v.number(),
  score: v.number(),
  /** From the start to the finish. */
  ms: v.optional(Count),
});

export type RaceStanding = v.InferOutput<typeof Standing>;

/** Why a request was turned down. The connection stays. */
const RefusalCode = v.picklist([
  'not-host',
  'invalid-plan',
  'under-way',
  'no-players',
  'no-member',
  'not-your-seat',
  'invalid-action',
  'ahead-of-clock',
  'too-many-actions',
]);

export type RefusalCode = v.InferOutput<typeof RefusalCode>;

/** Why the server closes a connection. */
const Goodbye = v.picklist([
  'other-version',
  'no-room',
  'code-taken',
  'room-full',
  'too-many-rooms',
  'too-many-connections',
  'too-many-guesses',
  'too-large',
  'too-fast',
  'malformed',
  'not-reading',
  'replaced',
  'removed',
  'left',
  'expired',
  'server-stopped',
  'failed',
]);

export type Goodbye = v.InferOutput<typeof Goodbye>;

const message = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> =>
  v.object({ type: v.literal(type), ...entries });

/** Every version begins like this, and knows the goodbye `other-version`. */
export const AnyHello = message('hello', { version: Count });

export const PageMessage = v.variant('type', [
  message('hello', {
    version: Count,
    creates: v.boolean(),
    token: v.optional(v.string()),
    names: Names,
  }),
  message('ping', { at: Time, isHidden: v.boolean() }),
  message('names', { names: Names }),
  message('watch', { member: Count, watches: v.boolean() }),
  message('leave', {}),
  message('plan', { plan: Plan }),
  message('start', {}),
  message('stop', {}),
  message('remove', { member: Count }),
  // Asks for `match-record` or `race-record`: to begin, after a break, and to recover.
  message('record', { contest: Count }),
  message('press', { contest: Count, tick: Count, action: ActionText }),
  // A racer's actions, from number `from` on, and the tick that his run has reached.
  message('report', {
    contest: Count,
    from: Count,
    actions: v.pipe(Actions, v.maxLength(MAX_ACTIONS_IN_REPORT)),
    tick: Count,
  }),
  message('give-up', { contest: Count }),
]);

export type PageMessage = v.InferOutput<typeof PageMessage>;

export const ServerMessage = v.variant('type', [
  message('welcome', {
    you: Count,
    token: v.string(),
    networkUrls: v.optional(v.array(v.string())),
  }),
  message('pong', { at: Time, now: Time }),
  message('room', {
    host: Count,
    members: v.array(Member),
    plan: v.optional(Plan),
    contest: v.optional(Contest),
  }),
  message('refused', { code: RefusalCode, subject: v.optional(v.string()) }),
  message('goodbye', { reason: Goodbye }),
  // Others' presses, and the answer to each of the page's own, in the order that counts.
  message('presses', { presses: Actions }),
  message('taken', { tick: Count }),
  message('settled', { tick: Count, hash: v.string() }),
  message('pace', { pace: Pace }),
  message('match-record', {
    contest: Count,
    presses: Actions,
    tick: Count,
    hash: v.string(),
    pace: Pace,
  }),
  message('standings', { standings: v.array(Standing) }),
  message('race-record', {
    contest: Count,
    standings: v.array(Standing),
    /** A watcher has none. */
    run: v.optional(v.object({ actions: Actions, tick: Count })),
  }),
]);

export type ServerMessage = v.InferOutput<typeof ServerMessage>;

export type Sent<Type extends (PageMessage | ServerMessage)['type']> = Extract<
  PageMessage | ServerMessage,
  { type: Type }
>;

/** Nothing, for a text that is not such a message. */
export function parseMessage<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | undefined {
  try {
    const result = v.safeParse(schema, JSON.parse(text), { abortEarly: true });
    return result.success ? result.output : undefined;
  } catch {
    return undefined;
  }
}

/** One of the game's own moves: never a test control, a mark of help, or `next`. */
export function parseMove(moves: MoveSchema, text: string): Move | undefined {
  const action = parseAction(moves, text);
  return action && Object.hasOwn(moves, action.type) ? action : undefined;
}
