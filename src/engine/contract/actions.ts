import { type Direction, DIRECTIONS } from '../board/grid.ts';

// The shapes of actions are aliases, since an interface would not fit `Move`'s index signature.

/** What a game's own rules may be asked to take. Each ruleset declares its own. */
export type Move = { readonly type: string; readonly [field: string]: string | number | undefined };

export type Press<Type extends string> = { readonly type: Type };
export type Steer<Type extends string> = { readonly type: Type; readonly dir: Direction };
export type Touch<Type extends string> = {
  readonly type: Type;
  readonly x: number;
  readonly y: number;
};

/** P1: whose action it is, in a run with several seats. They count from 0, which is the default. */
export type Seated = { readonly seat?: number };

const ASSIST_REASONS = ['hint', 'slow', 'bot', 'takeover', 'test'] as const;
type AssistReason = (typeof ASSIST_REASONS)[number];

/** Help from outside the rules. It is recorded, and is never among the legal actions. */
export type Assist = { readonly type: 'assist'; readonly reason: AssistReason };

/** A test control: `score`, `end`, or one of the game's own. Recorded like an `Assist`. */
export type TestControl = {
  readonly type: 'control';
  readonly name: string;
  readonly value: number | string;
};

/** Whether a field may have this value. One that may be absent takes `undefined`. */
type Check = (value: unknown) => boolean;

/** Each move's fields, in the order in which its text form gives them. */
export type MoveSchema<M extends Move = Move> = {
  readonly [Each in M as Each['type']]: Readonly<Record<Exclude<keyof Each, 'type'>, Check>>;
};

export const NO_FIELDS = {};
export const A_DIRECTION = { dir: (value: unknown) => DIRECTIONS.includes(value as Direction) };
export const A_TILE = { x: Number.isSafeInteger, y: Number.isSafeInteger };

const isWord: Check = (value) => typeof value === 'string' && /^\S+$/.test(value);

/** The actions that the engine takes itself, in every game. */
const COMMON: MoveSchema = {
  next: NO_FIELDS,
  undo: NO_FIELDS,
  redo: NO_FIELDS,
  assist: { reason: (value) => ASSIST_REASONS.includes(value as AssistReason) },
  control: { name: isWord, value: (value) => Number.isSafeInteger(value) || isWord(value) },
};

function fieldsOf(moves: MoveSchema, type: unknown): MoveSchema[string] | undefined {
  if (typeof type !== 'string') return undefined;
  if (Object.hasOwn(moves, type)) return moves[type];
  return Object.hasOwn(COMMON, type) ? COMMON[type] : undefined;
}

/** A clean copy of a well-formed action, which its sender can no longer change; else nothing. */
export function readAction(moves: MoveSchema, given: unknown): Move | undefined {
  if (typeof given !== 'object' || given === null) return undefined;
  const source = given as Record<string, unknown>;
  const fields = fieldsOf(moves, source.type);
  if (!fields) return undefined;
  const action: Record<string, unknown> = { type: source.type };
  for (const field in fields) {
    const value = source[field];
    if (!fields[field]!(value)) return undefined;
    if (value !== undefined) action[field] = value;
  }
  const { seat = 0 } = source;
  if (!Number.isSafeInteger(seat)) return undefined;
  if (seat !== 0) action.seat = seat;
  return action as Move;
}

export function seatOf(action: Move): number {
  return (action.seat as number | undefined) ?? 0;
}

/** The text form that scripts and replays use, of a clean action: `open 3 4`, `@2 bomb`. */
export function formatAction({ seat, ...action }: Move): string {
  const text = Object.values(action).join(' ');
  return seat ? `@${seat} ${text}` : text;
}

export function parseAction(moves: MoveSchema, text: string): Move | undefined {
  const parts = text.trim().split(/\s+/);
  const seat = /^@\d+$/.test(parts[0]!) ? Number(parts.shift()!.slice(1)) : 0;
  const [type, ...words] = parts;
  const fields = Object.keys(fieldsOf(moves, type) ?? NO_FIELDS);
  if (words.length > fields.length) return undefined;
  const values = words.map((word, i) => [fields[i], /^-?\d+$/.test(word) ? Number(word) : word]);
  return readAction(moves, { type, ...Object.fromEntries(values), seat });
}
