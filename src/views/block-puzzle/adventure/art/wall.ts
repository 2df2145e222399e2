import { pointOf } from '../../../../engine/board/grid.ts';
import { STONE } from '../../../../games/block-puzzle/adventure/rules/board.ts';
import type { BlockAdventure } from '../../../../games/block-puzzle/adventure/rules/types.ts';
import type { Frame } from '../../../../stage/board.ts';
import { type Art, box, disc, line, variants } from '../../../../stage/drawing/art.ts';
import { isDark } from '../../../../stage/preferences.ts';
import { drawPiece } from '../../art/piece.ts';
import { drawBorder, drawPlaster, drawTray } from '../../art/wall.ts';
import { type MuralLayout, onShelf, shareOf } from '../layout.ts';
import { PLACES } from './places.ts';
import { THING_ARTS } from './things.ts';

type MuralFrame = Frame<BlockAdventure>;

const socketArt = variants((chapter: number, dark: boolean): Art => (pen) => {
  const { recess, socket } = PLACES[chapter]![dark ? 'night' : 'day'];
  box(pen, recess, 0, 0, 100, 100);
  box(pen, socket, 4, 4, 92, 92, 12);
  disc(pen, recess, 50, 50, 4);
});

/** Courses of masonry, which run on from one tile to the next. */
export const stoneArt = variants((chapter: number): Art => (pen) => {
  const [face, joint] = PLACES[chapter]!.stone;
  box(pen, joint, 0, 0, 100, 100);
  box(pen, face, 3, 3, 94, 44, 7);
  box(pen, face, 0, 53, 47, 44, [0, 7, 7, 0]);
  box(pen, face, 53, 53, 47, 44, [7, 0, 0, 7]);
  line(pen, 'rgba(255, 255, 255, 0.22)', 5, 'M14 13H44M64 63H84');
});

/** All that stays as it is through a level. */
export function drawWall(
  { paint, sight, visible }: MuralFrame,
  layout: MuralLayout,
  chapter: number,
): void {
  const { pen } = paint;
  const { detail } = sight;
  const place = PLACES[chapter]!;
  const tones = isDark.peek() ? place.night : place.day;
  drawPlaster(pen, tones, visible);
  place.drawTop(pen, visible);
  drawBorder(pen, tones, detail, place.border);
  detail.tiles.split('').forEach((symbol, tile) => {
    const { x, y } = pointOf(detail, tile);
    paint.stamp(symbol === STONE ? stoneArt(chapter) : socketArt(chapter, isDark.peek()), x, y);
  });
  drawTray(pen, tones, layout.tray);
  // The shelf has a part for each of the next two trays.
  for (const half of [0, 1]) {
    const { left, top, width, height } = shareOf(layout.shelf, half, 2);
    box(pen, tones.socket, left + 0.04, top + 0.03, width - 0.08, height - 0.06, 0.25);
  }
}

export function drawThings({ paint, sight: { detail } }: MuralFrame): void {
  detail.tiles.split('').forEach((symbol, tile) => {
    const { x, y } = pointOf(detail, tile);
    const art = THING_ARTS[symbol];
    if (art) paint.stamp(art, x, y);
  });
}

export function drawComing(
  { paint, sight }: MuralFrame,
  { shelf }: MuralLayout,
  places: number,
): void {
  sight.detail.coming.forEach((piece, index) => {
    drawPiece(paint, piece, onShelf(shareOf(shelf, index, places), piece));
  });
}
