import type { GameId } from '../../src/index.ts';

export interface Plan {
  readonly options: object;
  /** Played from tick 0 by `perform`. */
  readonly script: string;
}

export interface Listed {
  readonly id: GameId;
  readonly name: string;
  /** Whether the mouse alone plays it. */
  readonly byMouse?: boolean;
  /** The first moves of level 1, with seed 1. */
  readonly opening: string;
  /** Clears a level (Block Puzzle: a line), and how it then stands. */
  readonly clear: Plan & { readonly status: string };
  readonly loss: Plan & { readonly cause: string };
}

export const rows = (...lines: string[]) => lines.join('\n');
const thrice = (script: string) => [script, script, script].join('; ');

export const MINES = rows('...*.', '.....', '.....', '*....', '.....');
const QUARRY = rows(
  '###########',
  '###########',
  '###########',
  '###M..P####',
  '######....#',
  '###########',
  '###########',
);

/** The eight games, each with the shortest of ways to both ends. */
export const GAMES: readonly Listed[] = [
  {
    id: 'lumbricina',
    name: 'Lumbricina',
    opening: 'move up; wait 170',
    clear: {
      options: { board: rows('#########', '#...b...#', '#.......#', '#......r#', '#########') },
      script: 'move up; wait 175',
      status: 'cleared',
    },
    loss: {
      options: { board: rows('#########', '#...r...#', '#.......#', '#.......#', '#########') },
      script: 'move up; wait 190',
      cause: 'wall',
    },
  },
  {
    id: 'block-puzzle',
    name: 'Block Puzzle',
    opening: 'place 1 1',
    byMouse: true,
    clear: {
      options: { pieces: '#,#', board: rows('.....', '.....', '.....', '####.', '.....') },
      script: 'place 4 3',
      status: 'playing',
    },
    loss: {
      options: {
        pieces: '#,###/###/###',
        board: rows('.....', '.....', '.....', '.....', '.....'),
      },
      script: 'place 2 2',
      cause: 'no-room',
    },
  },
  {
    id: 'zapador',
    name: 'Zapador',
    opening: 'open 4 4; wait 120',
    byMouse: true,
    clear: {
      options: { board: MINES },
      script: 'open 0 0; open 4 4; open 4 0; wait 250; open 0 4',
      status: 'won',
    },
    loss: { options: { board: MINES }, script: 'open 0 0; open 3 0', cause: 'mine' },
  },
  {
    id: 'burbujas',
    name: 'Burbujas',
    opening: 'wait 40',
    byMouse: true,
    clear: {
      options: { board: rows('rrbbb', '.....', '.....', '.....') },
      script: 'pop 0 0; wait 30; pop 4 0; wait 30',
      status: 'won',
    },
    loss: {
      options: { level: 5, board: rows('rrbgb', '..gbg', '..bgb') },
      script: 'pop 0 0; wait 310',
      cause: 'overflow',
    },
  },
  {
    id: 'bombardero',
    name: 'Bombardero',
    opening: 'bomb; wait 40',
    clear: {
      options: { board: QUARRY },
      script:
        'face left; bomb; move down; wait 25; move right; wait 375; stop; move right; wait 35; stop',
      status: 'won',
    },
    loss: { options: { board: QUARRY }, script: 'move left; wait 100; stop', cause: 'caught' },
  },
  {
    id: 'gloton',
    name: 'Glotón',
    opening: 'move left; wait 40',
    clear: {
      options: { board: rows('######', '#P..##', '###.##', '######') },
      script: 'move right; wait 20; move down; wait 40',
      status: 'won',
    },
    loss: {
      options: { board: rows('#######', '#P..G.#', '#######') },
      script: thrice('move right; wait 40'),
      cause: 'caught',
    },
  },
  {
    id: 'almacenero',
    name: 'Almacenero',
    opening: 'move right; move down; wait 120',
    clear: {
      options: { board: rows('#######', '#     #', '#@$ . #', '#     #', '#######') },
      script: 'move right; move right',
      status: 'won',
    },
    loss: {
      options: { board: rows('#######', '#  $@ #', '#    .#', '#######') },
      script: 'move left; move left',
      cause: 'cornered',
    },
  },
  {
    id: 'caputxeta',
    name: 'Caputxeta',
    opening: 'move left; wait 40',
    clear: {
      options: { board: rows('#######', '#C44###', '###44.#', '#######') },
      script: 'move right; wait 25; move down; wait 25; move right; wait 40',
      status: 'won',
    },
    loss: {
      options: { board: rows('######', '#WWWC#', '######') },
      script: thrice('move up; wait 500'),
      cause: 'caught',
    },
  },
];

export function listed(id: GameId) {
  return GAMES.find((game) => game.id === id)!;
}
