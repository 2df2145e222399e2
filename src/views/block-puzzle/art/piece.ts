import type { Point } from '../../../engine/board/grid.ts';
import { previewDrop } from '../../../games/block-puzzle/rules/board.ts';
import type { Drop, Laws, Piece, Tiling } from '../../../games/block-puzzle/rules/types.ts';
import { box, INK, SHADOW, twoTone, WHITE } from '../../../stage/drawing/art.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { blocksAt, clashes } from '../aim.ts';
import type { Placing } from '../layout.ts';
import { ALARM, LIT } from './palette.ts';
import { clashArt, sparkArt, tileArt } from './tile.ts';

export function drawPiece(paint: Painter, piece: Piece, placing: Placing, alpha: number = 1): void {
  const { x, y, scale } = placing;
  const pose = scale === 1 && alpha === 1 ? undefined : { scale, alpha };
  const inset = (scale - 1) / 2;
  for (const block of piece.blocks) {
    paint.stamp(
      tileArt(piece.shape),
      x + block.x * scale + inset,
      y + block.y * scale + inset,
      pose,
    );
  }
}

/** The shadow of a piece that is `height` tiles off the wall. */
export function drawShadow({ pen }: Painter, piece: Piece, placing: Placing, height: number): void {
  const { x, y, scale } = placing;
  pen.beginPath();
  for (const block of piece.blocks) {
    pen.roundRect(x + block.x * scale, y + block.y * scale + height, scale, scale, scale * 0.13);
  }
  pen.fillStyle = SHADOW;
  pen.fill();
}

/** A line around the whole piece, in two tones so that it shows on anything. */
export function drawOutline({ pen }: Painter, piece: Piece, corner: Point, colour: string): void {
  const rows = piece.text.split('/');
  const isBlock = (x: number, y: number): boolean => rows[y]?.[x] === '#';
  const edge = (x: number, y: number, across: number, down: number): void => {
    pen.moveTo(corner.x + x, corner.y + y);
    pen.lineTo(corner.x + x + across, corner.y + y + down);
  };
  pen.beginPath();
  for (const { x, y } of piece.blocks) {
    if (!isBlock(x, y - 1)) edge(x, y, 1, 0);
    if (!isBlock(x, y + 1)) edge(x, y + 1, 1, 0);
    if (!isBlock(x - 1, y)) edge(x, y, 0, 1);
    if (!isBlock(x + 1, y)) edge(x + 1, y, 0, 1);
  }
  pen.lineCap = 'round';
  twoTone(pen, [colour === ALARM ? WHITE : INK, 0.16], [colour, 0.085]);
}

/** The piece where it would land, with the lines that it would clear. False if it does not fit. */
export function drawPreview(
  paint: Painter,
  laws: Laws,
  tiling: Tiling,
  piece: Piece,
  corner: Point,
): boolean {
  const drop = previewDrop(laws, tiling, piece, corner);
  if (!drop) return false;
  drawPiece(paint, piece, { ...corner, scale: 1 }, drop.points > 0 ? 1 : 0.6);
  lightLines(paint, tiling, drop);
  return true;
}

/** The piece held over a place where it does not fit, with a cross on whatever is in the way. */
export function drawMisfit(paint: Painter, tiling: Tiling, piece: Piece, corner: Point): void {
  for (const { x, y } of blocksAt(piece, corner)) {
    paint.stamp(tileArt(piece.shape), x, y, { scale: 0.8, alpha: 0.9 });
  }
  drawOutline(paint, piece, corner, ALARM);
  for (const { x, y } of clashes(tiling, piece, corner)) paint.stamp(clashArt, x, y);
}

function lightLines(paint: Painter, { width, height }: Tiling, { rows, columns }: Drop): void {
  const { pen } = paint;
  const bands = [
    ...rows.map((y) => [0, y, width, 1] as const),
    ...columns.map((x) => [x, 0, 1, height] as const),
  ];
  for (const [left, top, across, down] of bands) {
    box(pen, 'rgba(255, 255, 255, 0.16)', left, top, across, down, 0.14);
    pen.strokeStyle = LIT;
    pen.lineWidth = 0.12;
    pen.stroke();
    for (let i = 0; i < across * down; i++) {
      paint.stamp(sparkArt, left + (i % across), top + Math.floor(i / across));
    }
  }
}
