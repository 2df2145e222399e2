/** Anything that carries a generator. It is one integer, so copying a state copies its future. */
export interface Dice {
  random: number;
}

const GOLDEN_STEP = 0x9e37_79b9;
const RANGE = 0x1_0000_0000;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return bits ^ (bits >>> 15);
}

/** The seed is scrambled first, so that neighbouring seeds give unrelated games. */
export function createDice(seed: number): Dice {
  return { random: scramble(seed + GOLDEN_STEP) };
}

/** A seed that depends on every character of a text. */
export function seedFromText(text: string): number {
  let seed = 0;
  for (let i = 0; i < text.length; i++) seed = scramble(seed + GOLDEN_STEP + text.charCodeAt(i));
  return seed >>> 0;
}

/** A whole number from 0 to `count` − 1, each as likely as the others. */
export function randomBelow(dice: Dice, count: number): number {
  for (;;) {
    dice.random = (dice.random + GOLDEN_STEP) | 0;
    const drawn = scramble(dice.random) >>> 0;
    // The first test implies the second, and nearly always spares its slow division.
    if (drawn < RANGE - count || drawn < RANGE - (RANGE % count)) return drawn % count;
  }
}

export function chance(dice: Dice, times: number, outOf: number): boolean {
  return randomBelow(dice, outOf) < times;
}

/** One of the items, which must not be empty. */
export function pick<T>(dice: Dice, items: ArrayLike<T>): T {
  return items[randomBelow(dice, items.length)]!;
}

export function pickWeighted<T extends { readonly weight: number }>(
  dice: Dice,
  items: readonly T[],
): T {
  const total = items.reduce((sum, item) => sum + item.weight, 0);
  let left = randomBelow(dice, total);
  let index = 0;
  while (left >= items[index]!.weight) left -= items[index++]!.weight;
  return items[index]!;
}

/** Moves a uniform choice of `count` items to the front, in random order: all, by default. */
export function shuffle<T>(dice: Dice, items: T[], count: number = items.length): T[] {
  for (let i = 0; i < count; i++) {
    const other = i + randomBelow(dice, items.length - i);
    const held = items[i]!;
    items[i] = items[other]!;
    items[other] = held;
  }
  return items;
}
