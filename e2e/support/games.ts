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
  /** Clears a level (Block Puzzle: a line), and how it then stands. */
  readonly clear: Plan & { readonly status: string };
  readonly loss: Plan & { readonly cause: string };
}

const rows = (...lines: string[]) => lines.join('\n');
const thrice = (script: string) => [script, script, script].join('; ');

const MINES = rows('...*.', '.....', '.....', '*....', '.....');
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
    clear: {
      options: { board: rows('#######', '#C44###', '###44.#', '#######') },
      script: 'move right; wait 25; move down; wait 25; move right; wait 40',
      status: 'won',
    },
    loss: {
      options: { board: rows('#######', '#WWWC.#', '#######') },
      script: thrice('move left; wait 260'),
      cause: 'caught',
    },
  },
];
