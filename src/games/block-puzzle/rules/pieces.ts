import { distancesFrom, pointOf, tilesWhere, UNREACHED } from '../../../engine/board/grid.ts';
import { invalidOption } from '../../../engine/contract/schema.ts';
import { MAX_BOARD_SIDE } from '../../../engine/limits.ts';
import type { Piece, Shape } from './types.ts';

const FAMILIES: readonly { shape: Shape; weight: number; texts: string[] }[] = [
  { shape: 'dot', weight: 2, texts: ['#'] },
  { shape: 'line2', weight: 2, texts: ['##', '#/#'] },
  { shape: 'line3', weight: 2, texts: ['###', '#/#/#'] },
  { shape: 'line4', weight: 2, texts: ['####', '#/#/#/#'] },
  { shape: 'line5', weight: 2, texts: ['#####', '#/#/#/#/#'] },
  { shape: 'square2', weight: 2, texts: ['##/##'] },
  { shape: 'square3', weight: 1, texts: ['###/###/###'] },
  { shape: 'corner3', weight: 2, texts: ['##/#.', '##/.#', '#./##', '.#/##'] },
  {
    shape: 'corner5',
    weight: 1,
    texts: ['###/#../#..', '###/..#/..#', '#../#../###', '..#/..#/###'],
  },
];

/** K3: the 19 pieces, and how often each is dealt. */
export const PIECE_ODDS: readonly { readonly piece: Piece; readonly weight: number }[] =
  FAMILIES.flatMap(({ weight, texts }) =>
    texts.map((text) => ({ piece: parsePiece(text), weight })),
  );

/** Reads any piece whose blocks are joined side by side and reach every edge of its box. */
export function parsePiece(text: string): Piece {
  const refuse = (expected: string): Error => invalidOption('pieces', expected, text);
  const rows = text.split('/');
  const size = { width: rows[0]!.length, height: rows.length };
  if (Math.max(size.width, size.height) > MAX_BOARD_SIDE) {
    throw refuse(`pieces of at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE} tiles`);
  }
  if (!rows.every((row) => /^[#.]+$/.test(row) && row.length === size.width)) {
    throw refuse('pieces written as equal rows of "#" and "." joined by "/"');
  }

  const symbols = rows.join('');
  const isBlock = (tile: number): boolean => symbols[tile] === '#';
  const tiles = tilesWhere(size, isBlock);
  const blocks = tiles.map((tile) => Object.freeze(pointOf(size, tile)));
  const spans = (axis: 'x' | 'y'): number => new Set(blocks.map((block) => block[axis])).size;
  if (spans('x') < size.width || spans('y') < size.height) {
    throw refuse('pieces with no empty row or column');
  }
  const distances = distancesFrom(size, [tiles[0]!], isBlock);
  if (tiles.some((tile) => distances[tile] === UNREACHED)) {
    throw refuse('pieces whose blocks are joined side by side');
  }

  const shape = FAMILIES.find(({ texts }) => texts.includes(text))?.shape ?? 'other';
  return Object.freeze({ text, shape, ...size, blocks: Object.freeze(blocks) });
}
