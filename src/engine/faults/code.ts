import { createDice, randomBelow, seedFromText } from '../board/random.ts';

// A build's code is `k`, two symbols of salt, five bits of the catalogue to each further symbol, and
// three symbols of checksum. The salt masks the bits, so that codes tell nothing at a glance. This is
// no secrecy from anyone who reads this file. A released code means the same for good.

const VERSION = 'k';
/** Crockford's base 32, which has no letters that are mistaken for others. */
const SYMBOLS = '0123456789abcdefghjkmnpqrstvwxyz';
const BITS = 5;
const SALT_SYMBOLS = 2;
const CHECK_SYMBOLS = 3;
/** So that a code's length says nothing of the faults in it. */
const LEAST_MASK_SYMBOLS = 6;
const LONGEST_CODE = 40;

export const SALTS = 1 << (BITS * SALT_SYMBOLS);

function spell(value: number, length: number): string {
  const symbolAt = (place: number): string => SYMBOLS[(value >>> (BITS * place)) % SYMBOLS.length]!;
  return Array.from({ length }, (_, place) => symbolAt(place)).join('');
}

function checksumOf(game: string, body: string): string {
  return spell(seedFromText(`${game} ${body}`), CHECK_SYMBOLS);
}

/** Masking twice gives the groups back. */
function masked(game: string, salt: string, groups: readonly number[]): number[] {
  const dice = createDice(seedFromText(`${salt} ${game}`));
  return groups.map((group) => group ^ randomBelow(dice, SYMBOLS.length));
}

/** The code for the faults at these places of a game's catalogue. Each salt gives another. */
export function formatCode(game: string, places: readonly number[], salt: number = 0): string {
  const needed = Math.ceil((Math.max(0, ...places) + 1) / BITS);
  const groups = Array<number>(Math.max(LEAST_MASK_SYMBOLS, needed)).fill(0);
  for (const place of places) groups[Math.floor(place / BITS)]! |= 1 << (place % BITS);
  const salted = spell(salt, SALT_SYMBOLS);
  const symbols = masked(game, salted, groups).map((group) => SYMBOLS[group]);
  const body = VERSION + salted + symbols.join('');
  return body + checksumOf(game, body);
}

/** A code as it is written, from how it was typed. */
export function tidyCode(typed: string): string {
  const compact = typed.toLowerCase().replaceAll(/[\s-]/g, '');
  return compact.replaceAll('o', '0').replaceAll(/[il]/g, '1');
}

/** The places that a code names, in order; nothing if it is no code of this game. */
export function parseCode(game: string, typed: string): number[] | undefined {
  const code = tidyCode(typed);
  const body = code.slice(0, -CHECK_SYMBOLS);
  const hasShape =
    code.length <= LONGEST_CODE && new RegExp(`^${VERSION}[${SYMBOLS}]+$`).test(code);
  if (!hasShape || code !== body + checksumOf(game, body)) return undefined;
  const start = VERSION.length + SALT_SYMBOLS;
  const written = Array.from(body.slice(start), (symbol) => SYMBOLS.indexOf(symbol));
  const groups = masked(game, body.slice(VERSION.length, start), written);
  const places = Array.from({ length: groups.length * BITS }, (_, place) => place);
  return places.filter((place) => groups[Math.floor(place / BITS)]! & (1 << (place % BITS)));
}
