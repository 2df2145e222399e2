import { DIRECTIONS, type Direction } from './grid.ts';

export interface Steer<Type extends 'move' | 'face' = 'move'> {
  readonly type: Type;
  readonly dir: Direction;
}

export interface Touch<Type extends 'open' | 'mark' | 'doubt' | 'chord' | 'pop'> {
  readonly type: Type;
  readonly x: number;
  readonly y: number;
}

export interface Place {
  readonly type: 'place';
  readonly x: number;
  readonly y: number;
  readonly slot?: number;
}

export interface Press<Type extends 'stop' | 'bomb' | 'restart' | 'next' | 'undo' | 'redo'> {
  readonly type: Type;
}

/** What a game's own rules may be asked to take. */
export type Move =
  | Steer<'move' | 'face'>
  | Touch<'open' | 'mark' | 'doubt' | 'chord' | 'pop'>
  | Place
  | Press<'stop' | 'bomb' | 'restart'>;

const ASSIST_REASONS = ['hint', 'slow', 'bot', 'takeover', 'test'] as const;
type AssistReason = (typeof ASSIST_REASONS)[number];

/** Help from outside the rules. It is recorded, and is never among the legal actions. */
export interface Assist {
  readonly type: 'assist';
  readonly reason: AssistReason;
}

/** A test control: `score`, `end`, or one of the game's own. Recorded like an `Assist`. */
export interface Control {
  readonly type: 'control';
  readonly name: string;
  readonly value: number | string;
}

export type AnyAction = Move | Press<'next'> | Press<'undo'> | Press<'redo'> | Assist | Control;

type Field = 'dir' | 'x' | 'y' | 'slot' | 'reason' | 'name' | 'value';

/** Each action's fields, in the order in which its text form gives them. */
const FIELDS: Readonly<Record<AnyAction['type'], readonly Field[]>> = {
  move: ['dir'],
  face: ['dir'],
  open: ['x', 'y'],
  mark: ['x', 'y'],
  doubt: ['x', 'y'],
  chord: ['x', 'y'],
  pop: ['x', 'y'],
  place: ['x', 'y', 'slot'],
  stop: [],
  bomb: [],
  restart: [],
  next: [],
  undo: [],
  redo: [],
  assist: ['reason'],
  control: ['name', 'value'],
};

const isWord = (value: unknown): boolean => typeof value === 'string' && /^\S+$/.test(value);

const ACCEPTS: Readonly<Record<Field, (value: unknown) => boolean>> = {
  dir: (value) => DIRECTIONS.includes(value as Direction),
  x: Number.isSafeInteger,
  y: Number.isSafeInteger,
  slot: (value) => value === undefined || Number.isSafeInteger(value),
  reason: (value) => ASSIST_REASONS.includes(value as AssistReason),
  name: isWord,
  value: (value) => Number.isSafeInteger(value) || isWord(value),
};

function fieldsOf(type: unknown): readonly Field[] | undefined {
  const known = typeof type === 'string' && Object.hasOwn(FIELDS, type);
  return known ? FIELDS[type as AnyAction['type']] : undefined;
}

/** A clean copy of a well-formed action, which its sender can no longer change; else nothing. */
export function readAction(given: unknown): AnyAction | undefined {
  if (typeof given !== 'object' || given === null) return undefined;
  const source = given as Record<string, unknown>;
  const fields = fieldsOf(source.type);
  if (!fields) return undefined;
  const action: Record<string, unknown> = { type: source.type };
  for (const field of fields) {
    const value = source[field];
    if (!ACCEPTS[field](value)) return undefined;
    if (value !== undefined) action[field] = value;
  }
  return action as unknown as AnyAction;
}

/** The text form that scripts and replays use: `move left`, `open 3 4`. */
export function formatAction(action: AnyAction): string {
  const values = action as Partial<Record<Field, string | number>>;
  const given = FIELDS[action.type].map((field) => values[field]);
  return [action.type, ...given.filter((value) => value !== undefined)].join(' ');
}

export function parseAction(text: string): AnyAction | undefined {
  const [type, ...words] = text.trim().split(/\s+/);
  const fields = fieldsOf(type);
  if (!fields || words.length > fields.length) return undefined;
  const values = words.map((word, i) => [fields[i], /^-?\d+$/.test(word) ? Number(word) : word]);
  return readAction({ type, ...Object.fromEntries(values) });
}
