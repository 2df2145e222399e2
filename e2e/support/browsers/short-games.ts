import type { Point } from '../../../src/engine/board/grid.ts';
import type { GameId } from '../../../src/index.ts';
import { rows } from '../games.ts';
import type { Arrow } from './driver.ts';
import type { Sight } from './tab.ts';

/** A key that is held until it has done its work, or a tile that is clicked. */
export type Input = Arrow | Point;

/**
 * A game of two moves, for a clock that cannot be stopped. After the first nothing happens, however
 * long the second takes, and neither is changed by being held or repeated.
 */
export interface ShortGame {
  readonly options: object;
  readonly first?: Input;
  readonly isHalfway: (sight: Sight) => boolean;
  readonly last: Input;
  readonly ending: string;
}

const WON = 'You won!';
const scoreIs = (points: number) => (sight: Sight) => sight.score === String(points);
const hasActed = ({ saved }: Sight) => saved?.toReplay().actions.length === 1;

export const SHORT_GAMES: Record<GameId, ShortGame> = {
  // A worm never rests, so it has the longest lane that there can be: eight seconds of play.
  // This seed puts no other pill in it.
  lumbricina: {
    options: {
      board: rows('X'.repeat(100), `${'.'.repeat(48)}r${'.'.repeat(51)}`, 'X'.repeat(100)),
      seed: 4,
    },
    isHalfway: scoreIs(100),
    last: 'ArrowUp',
    ending: 'ran into a stone',
  },
  'block-puzzle': {
    options: {
      pieces: '#,#,###/###/###',
      board: rows('.....', '.....', '.....', '####.', '.....'),
    },
    first: { x: 4, y: 3 },
    isHalfway: scoreIs(50),
    last: { x: 2, y: 2 },
    ending: 'You lost',
  },
  zapador: {
    options: { board: rows('..*..', '..*..', '..*..', '..*..', '..*..') },
    first: { x: 0, y: 0 },
    isHalfway: hasActed,
    last: { x: 4, y: 0 },
    ending: WON,
  },
  burbujas: {
    options: { mode: 'calm', board: rows('rrbbb', '.....', '.....', '.....') },
    first: { x: 0, y: 0 },
    isHalfway: scoreIs(72),
    last: { x: 4, y: 0 },
    ending: WON,
  },
  // With no monster the passage is open from the start. This seed puts it under the lane's end.
  bombardero: {
    options: { board: rows('#####', '#P..#', '#####'), seed: 4 },
    first: 'ArrowRight',
    isHalfway: ({ saved }) => saved?.observe().board[1] === '#..P#',
    last: 'ArrowDown',
    ending: WON,
  },
  gloton: {
    options: { board: rows('#####', '#P..#', '###.#', '#####') },
    first: 'ArrowRight',
    isHalfway: scoreIs(20),
    last: 'ArrowDown',
    ending: WON,
  },
  almacenero: {
    options: { board: rows('#####', '#@###', '# $.#', '#####') },
    first: 'ArrowDown',
    isHalfway: hasActed,
    last: 'ArrowRight',
    ending: WON,
  },
  caputxeta: {
    options: { board: rows('#####', '#C44#', '###4#', '###4#', '#####') },
    first: 'ArrowRight',
    isHalfway: scoreIs(200),
    last: 'ArrowDown',
    ending: WON,
  },
};
