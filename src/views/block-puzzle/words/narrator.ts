import type { Point } from '../../../engine/board/grid.ts';
import { fitsAnywhere, previewDrop } from '../../../games/block-puzzle/rules/board.ts';
import type {
  BlockPuzzleDetail,
  Drop,
  Laws,
  Piece,
  Tiling,
} from '../../../games/block-puzzle/rules/types.ts';
import { words } from './play.ts';

/** Enough to picture the piece without seeing it. */
export function describePiece({ shape, width, height, blocks, text }: Piece): string {
  const { pieces } = words();
  if (shape === 'dot') return pieces.dot;
  if (shape.startsWith('line')) return pieces.line(blocks.length, width > 1);
  if (shape.startsWith('square')) return pieces.square(width);
  const rows = text.split('/');
  if (shape === 'other') {
    const columnsOf = (y: number): string =>
      blocks.flatMap((block) => (block.y === y ? [block.x + 1] : [])).join(', ');
    return pieces.other(
      width,
      height,
      rows.map((_, y) => pieces.row(y + 1, columnsOf(y))).join('; '),
    );
  }
  const isTop = !rows[0]!.includes('.');
  const isLeft = rows.every((row) => row.startsWith('#'));
  return pieces.corner(blocks.length, isTop, isLeft);
}

export function describeTray(laws: Laws, detail: BlockPuzzleDetail): string {
  const described = detail.tray
    .filter((piece) => piece !== null)
    .map(
      (piece) =>
        describePiece(piece) + (fitsAnywhere(laws, detail, piece) ? '' : words().fitsNowhere),
    );
  return described.length > 0 ? `${words().toPlace}: ${described.join('; ')}.` : '';
}

export function describeLines({ rows, columns }: Drop): string {
  const { row, column } = words();
  return [...rows.map((y) => `${row} ${y + 1}`), ...columns.map((x) => `${column} ${x + 1}`)].join(
    ', ',
  );
}

export function describePlace({ x, y }: Point): string {
  return `${words().row} ${y + 1}, ${words().column} ${x + 1}`;
}

export function describeAim(laws: Laws, tiling: Tiling, piece: Piece, corner: Point): string {
  const drop = previewDrop(laws, tiling, piece, corner);
  const place = describePlace(corner);
  if (!drop) return words().blockedAt(place);
  const lines = drop.points > 0 ? ` ${words().wouldClear(describeLines(drop))}` : '';
  return words().fitsAt(place) + lines;
}
