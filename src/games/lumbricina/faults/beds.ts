import type { Options } from '../../../engine/contract/game.ts';
import { PILL_SYMBOLS } from '../rules/board.ts';
import type { Lumbricina, Pill } from '../rules/types.ts';

const WIDTH = 85;
const HEAD = Math.floor(WIDTH / 2);
const PILL_STEPS = 12;

/** The banner, and twelve steps: what a level's start shows is over 3 s old by then. */
export const EAT = 'wait 350';

/** A long bed. Its middle row has these symbols, each so many steps ahead of the worm. */
export function bedWith(
  ahead: Readonly<Record<number, string>>,
  corner = 'r',
): Options<Lumbricina> {
  const middle = Array.from({ length: WIDTH }, (_, x) => ahead[HEAD - x] ?? '.').join('');
  const bare = '.'.repeat(WIDTH);
  const board = [corner.padStart(WIDTH, '.'), bare, middle, bare, bare].join('\n');
  return { board, seed: 1 };
}

/** A bed in which `EAT` reaches this pill, with these symbols further on. */
export function pillAhead(
  pill: Pill,
  further: Readonly<Record<number, string>> = {},
): Options<Lumbricina> {
  return bedWith({ [PILL_STEPS]: PILL_SYMBOLS[pill], ...further }, pill === 'red' ? 'y' : 'r');
}
