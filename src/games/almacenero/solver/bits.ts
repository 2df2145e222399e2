/** Sets of small numbers, 32 to a word. */

export function wordsFor(bits: number): number {
  return (bits + 31) >> 5;
}

export function hasBit(words: Int32Array, bit: number): boolean {
  return (words[bit >> 5]! & (1 << (bit & 31))) !== 0;
}

export function flipBit(words: Int32Array, bit: number): void {
  words[bit >> 5]! ^= 1 << (bit & 31);
}

/** The place of the lowest bit of a word that is not zero. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
