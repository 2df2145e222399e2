import { seedFromText } from '../board/random.ts';
import type { State } from '../contract/state.ts';

// A released hash never changes: programs store them, and two devices compare them.

/** Sixteen hex digits for a moment of a run. `own` is what its ruleset adds to the common state. */
export function hashOf(
  game: string,
  mode: string,
  tick: number,
  state: State,
  own: unknown,
): string {
  const { random, level, status, cause, score, clockStart } = state;
  const common = [game, mode, tick, random, level, status, cause, score, clockStart];
  const text = JSON.stringify([common, own], inOrderOfKeys);
  return halfOfHash(`<${text}`) + halfOfHash(`>${text}`);
}

/** The order in which an object's fields were set is an accident of how it was made. */
function inOrderOfKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  return keys.sort().map((key) => [key, fields[key]]);
}

function halfOfHash(text: string): string {
  return seedFromText(text).toString(16).padStart(8, '0');
}
