import type { Scene } from '../../../engine/contract/game.ts';
import { PILL_SYMBOLS } from '../rules/board.ts';
import type { Lumbricina, Pill } from '../rules/types.ts';

/** A bed with the pill two steps ahead of the worm, and an obstacle two steps past that. */
function bedWith(pill: Pill): string {
  const red = pill === 'red' ? '.' : 'r';
  return `
    #################
    #...............#
    #............${red}..#
    #...............#
    #...X.${PILL_SYMBOLS[pill]}.........#
    #...............#
    #...............#
    #...............#
    #################`;
}

/** The banner, and then two steps at six tiles a second. */
const REACH_THE_PILL = 'wait 184';

function pillScene(
  pill: Pill,
  expected: Scene<Lumbricina>['expected'],
  then: string = '',
): Scene<Lumbricina> {
  const options = { board: bedWith(pill) };
  return { id: pill, rule: 'L7', options, play: `${REACH_THE_PILL}; ${then}`, expected };
}

export const scenes: readonly Scene<Lumbricina>[] = [
  pillScene('red', { score: 100, stats: { length: 4 } }),
  pillScene('blue', { score: 500, level: 2, stats: { speed: 7 } }, 'next'),
  pillScene('green', { score: 1000, level: 2, stats: { inverted: true } }, 'next'),
  pillScene('violet', { score: 0, stats: { length: 2, speed: 9 } }),
  pillScene('gold', { score: 0, stats: { speed: 5 } }),
  pillScene('black', { status: 'lost', cause: 'black-pill' }),
  pillScene('white', { status: 'playing', stats: { speed: 9 } }, 'wait 34'),
  { ...pillScene('orange', { score: 400, level: 1 }), prepare: 'control score 200' },
  {
    id: 'fifth-to-first',
    rule: 'L9',
    // This seed puts the red pill two steps ahead too.
    options: { level: 5, seed: 15 },
    prepare: 'control score 400',
    play: `${REACH_THE_PILL}; next`,
    expected: { status: 'playing', score: 500, level: 6 },
  },
];
