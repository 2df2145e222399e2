import { readCollection } from './read.ts';

export const SMALL = ['#####', '#@$.#', '#####'];
export const BENT = ['  ####', '###  #', '#@$ .#', '######'];
export const ROOMY = ['######', '#    #', '#+$* #', '#    #', '######'];

/** Reads a file in which a line of `A`, `B` or `C` after a `%` stands for one of those boards. */
export function readWithBoards(text: string) {
  const boards: Record<string, string[]> = { A: SMALL, B: BENT, C: ROOMY };
  return readCollection(text.replaceAll(/%([ABC])/g, (_, name) => boards[name]!.join('\n')));
}

export function boardsIn(file: string | Uint8Array) {
  return readCollection(file).levels.map((level) => level.board);
}
