import { alike, casesOf, DECISION, padded } from '../../../../engine/check/cases.ts';
import type { Case } from '../../../../engine/check/checker.ts';

const wall = (rows: string): string => padded(rows, 8);
const times = (count: number, row: string): string => `${row}/`.repeat(count);

const EMPTY = wall('');
const ONE_BLOCK = wall('./.#');
const ONE_OBSTACLE = wall('./.X');

const PLACING = casesOf('K2', { judged: ['board'] }, [
  ['A piece is not on the board until it is placed', EMPTY, 'piece ##'],
  ['X is the column, and Y the row', EMPTY, 'piece #; place 3 1'],
  ['A piece is never turned', EMPTY, 'piece ###/#..; place 1 2'],
  ['A place is the top left of the piece’s box', EMPTY, 'piece .#/##; place 2 1'],
  ['A piece fits against the last row and column', EMPTY, 'piece ##/##; place 6 6'],
  ['A piece cannot pass the right edge', EMPTY, 'piece ###; place 6 0'],
  ['A piece cannot pass the bottom', EMPTY, 'piece #/#/#; place 0 6'],
  ['A piece cannot pass the left edge', EMPTY, 'piece ##; place -1 2'],
  ['A piece cannot cover a block', ONE_BLOCK, 'piece ##/##; place 0 0'],
  ['A piece cannot cover an obstacle', ONE_OBSTACLE, 'piece ##/##; place 0 0'],
  ['The gap of a piece may lie over a block', ONE_BLOCK, 'piece ##/#.; place 0 0'],
  ['The gap of a piece may lie over an obstacle', ONE_OBSTACLE, 'piece .#/##; place 1 1'],
  ['A piece that is refused stays in hand', ONE_BLOCK, 'piece ##; place 0 1; place 2 1'],
  ['One piece follows another', EMPTY, 'piece ##; place 0 0; piece #/#; place 2 0'],
]);

const ROW = wall('#/.#/.#######/..#');
const TWO_ROWS = wall(times(2, '.#######'));
const CROSS = wall(`.#######/${times(7, '#')}`);
const OBSTACLE_IN_ROW = wall('.###X###');
const DOT = 'piece #; place 0 0';

const LINES = casesOf('K4', { judged: ['board'] }, [
  ['A row with a gap stays', wall('..######'), DOT],
  ['A column with a gap stays', wall(`././${times(6, '#')}`), DOT],
  ['A full row goes, and nothing falls', ROW, 'piece #; place 0 2'],
  ['The top row goes', wall('.#######'), DOT],
  ['The bottom row goes', wall(`${times(7, '.')}#######`), 'piece #; place 7 7'],
  ['The first column goes, and nothing slides', wall(`.#/${times(7, '#')}`), DOT],
  ['The last column goes', wall(times(7, '.......#')), 'piece #; place 7 7'],
  ['The rest of the piece stays', wall('.#######'), 'piece #/#/#; place 0 0'],
  ['Two rows go together', TWO_ROWS, 'piece #/#; place 0 0'],
  ['Two columns go together', wall(`./${times(7, '##')}`), 'piece ##; place 0 0'],
  ['A row and a column go together', CROSS, DOT],
  ['A row of ten needs ten blocks', padded('.#######', 10), DOT],
  ['A row of ten goes', padded('.#########', 10), DOT],
  ['An obstacle counts as filled', OBSTACLE_IN_ROW, DOT, { blur: alike(/x/g, '.') }],
  ['An obstacle stays when another line goes', wall('.#######/./..X'), DOT],
  [
    'An obstacle goes when its row and its column go',
    wall(`X.######/./${times(6, '#')}`),
    'piece .#/##; place 0 0',
  ],
  ['An obstacle goes with its row alone', OBSTACLE_IN_ROW, DOT, DECISION],
  ['An obstacle goes with its column alone', wall(`./X/${times(6, '#')}`), DOT, DECISION],
  ['A line that is drawn full goes with the first piece', wall('./########'), DOT, DECISION],
]);

const POINTS = casesOf('K5', { ...DECISION, judged: ['score'] }, [
  ['A piece alone gives nothing', EMPTY, DOT],
  ['A row gives 10 a block', ROW, 'piece #; place 0 2'],
  ['An obstacle is a block', OBSTACLE_IN_ROW, DOT, { needs: ['K4'] }],
  ['Two lines earn a bonus', TWO_ROWS, 'piece #/#; place 0 0'],
  ['Three lines earn more', wall(times(3, '.#######')), 'piece #/#/#; place 0 0'],
  ['Lines that go one by one earn none', TWO_ROWS, `${DOT}; piece #; place 0 1`],
  ['A crossing counts once', CROSS, DOT, { needs: ['K4'] }],
]);

/** A chessboard of blocks, which has no full line and no room for two, with these tiles changed. */
function crowded(changes: Readonly<Record<string, string>> = {}): string {
  const symbolAt = (x: number, y: number): string => changes[`${x} ${y}`] ?? '.#'[(x + y) % 2]!;
  const places = [...Array(8).keys()];
  return places.map((y) => places.map((x) => symbolAt(x, y)).join('')).join('\n');
}

const NEARLY_A_ROW = crowded({ '2 0': '#', '4 0': '#', '6 0': '#' });

const ENDINGS = casesOf('K6', { judged: ['status'] }, [
  ['A piece that fits nowhere ends the game', crowded(), 'piece ##'],
  ['A piece that fits somewhere does not', crowded(), 'piece #'],
  ['Room at the top left is room', crowded({ '1 0': '.' }), 'piece ###'],
  ['Room against the right edge is room', crowded({ '7 2': '.' }), 'piece #/#/#'],
  ['Room against the bottom is room', crowded({ '2 7': '.' }), 'piece ###'],
  ['A piece is not turned to make it fit', crowded({ '1 0': '.' }), 'piece #/#/#'],
  ['A corner piece needs no room for its gap', crowded({ '3 2': '.' }), 'piece ##/#.'],
  ['A bad place does not end the game', ONE_BLOCK, 'piece #; place 1 1'],
  ['An obstacle is no room', crowded({ '1 0': 'X' }), 'piece ##', { needs: ['K2'] }],
  ['The last piece no longer counts', crowded({ '1 0': '.' }), 'piece ###; place 0 0; piece #'],
  [
    'Room is judged after the lines have gone',
    NEARLY_A_ROW,
    `${DOT}; piece ####`,
    { needs: ['K4'] },
  ],
]);

export const CASES: readonly Case[] = [PLACING, LINES, POINTS, ENDINGS].flat();
