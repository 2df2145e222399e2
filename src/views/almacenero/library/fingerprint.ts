import type { Collection } from '../../../games/almacenero/tools/files/types.ts';

const encoder = new TextEncoder();
const PRIME_LOW = 0x1b3;
const WORD = 2 ** 32;

/**
 * The 64-bit FNV-1a of a text's UTF-8, as 16 hex digits. Stored keys are made of it, so it never
 * changes. Half as many bits would give two of 20,000 levels the same key too often.
 */
export function fingerprint(text: string): string {
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (const byte of encoder.encode(text)) {
    low = (low ^ byte) >>> 0;
    // The prime is 2⁴⁰ + 0x1b3, so the low word also enters the high one, shifted by 8.
    const product = low * PRIME_LOW;
    high = (Math.imul(high, PRIME_LOW) + (low << 8) + Math.floor(product / WORD)) >>> 0;
    low = product >>> 0;
  }
  return high.toString(16).padStart(8, '0') + low.toString(16).padStart(8, '0');
}

/** The same board has the same id in any collection, and so shares its solutions. */
export function boardIdOf(board: readonly string[]): string {
  return fingerprint(board.join('\n'));
}

/** What a collection is stored under. Working it out reads every board and every solution. */
export interface Fingerprints {
  readonly id: string;
  readonly boards: readonly string[];
  /** Of the solutions that came with it. */
  readonly given: string;
}

export function fingerprintsOf(collection: Collection): Fingerprints {
  const { levels } = collection;
  const content = levels.map(({ title, author, board }) => [title, author, board]);
  return {
    id: fingerprint(JSON.stringify(content)),
    boards: levels.map(({ board }) => boardIdOf(board)),
    given: fingerprint(JSON.stringify(givenSolutions(collection))),
  };
}

/** Each is its level's number, from 1, and its moves. */
export function givenSolutions({ levels }: Collection): [number, string][] {
  return levels.flatMap(({ solutions }, index) =>
    solutions.map((lurd): [number, string] => [index + 1, lurd]),
  );
}
