import { afterEach, expect, it } from 'vitest';
import { LAWS } from '../../../games/block-puzzle/rules/laws.ts';
import { parsePiece, PIECE_ODDS } from '../../../games/block-puzzle/rules/pieces.ts';
import { language, LANGUAGES } from '../../../stage/words.ts';
import { describeAim, describePiece, describeTray } from './narrator.ts';

const WALL = { width: 3, height: 2, tiles: '#....#' };

afterEach(() => {
  language.value = 'en';
});

it.each(LANGUAGES)('K3: describes each of the 19 pieces differently in %s', (tag) => {
  language.value = tag;
  expect(new Set(PIECE_ODDS.map(({ piece }) => describePiece(piece))).size).toBe(19);
});

it('says where a corner bends, and spells out a piece that has no name', () => {
  expect(describePiece(parsePiece('.#/##'))).toBe(
    'Corner of 3, with its elbow at the bottom right',
  );
  expect(describePiece(parsePiece('###/.#.'))).toBe(
    'Piece 3 wide and 2 high (row 1: 1, 2, 3; row 2: 2)',
  );
});

it('says whether a piece fits, and what it would clear', () => {
  const piece = parsePiece('##');
  expect(describeAim(LAWS, WALL, piece, { x: 0, y: 0 })).toBe('Does not fit at row 1, column 1.');
  expect(describeAim(LAWS, WALL, piece, { x: 1, y: 0 })).toBe(
    'Fits at row 1, column 2. Would clear row 1, column 3.',
  );
});

it('names the pieces that are left, and those that fit nowhere', () => {
  expect(describeTray(LAWS, { ...WALL, tray: [parsePiece('#'), null, parsePiece('###')] })).toBe(
    'To place: Single tile; Horizontal line of 3, which fits nowhere.',
  );
});
