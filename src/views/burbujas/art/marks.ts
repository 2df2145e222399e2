import { type Point, pointOf } from '../../../engine/board/grid.ts';
import { EMPTY } from '../../../games/burbujas/rules/board.ts';
import type { Burbujas, BurbujasDetail, Group } from '../../../games/burbujas/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { INK, WHITE } from '../../../stage/drawing/art.ts';
import { clamp, mix, overshoot } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { number } from '../../../stage/words.ts';
import { includes } from '../controls.ts';
import { haloArt, loneArt, SWELL, swollenArt, worthArt } from './bubble.ts';
import { ALARM, GOLD } from './palette.ts';
import { crowdedColumns } from './waves.ts';

const SHADE = 'rgba(42, 36, 51, 0.35)';

/** A group that swells: `share` is how far it has got. */
export function drawSwollen(paint: Painter, { colour, tiles }: Group, share: number): void {
  const pose = share < 1 ? { scale: mix(1 / SWELL, 1, overshoot(share)) } : undefined;
  for (const art of [haloArt(INK, 66), haloArt(WHITE, 61), swollenArt(colour)]) {
    for (const { x, y } of tiles) paint.stamp(art, x, y, pose);
  }
}

export function drawHinted(paint: Painter, { colour, tiles }: Group): void {
  for (const art of [haloArt(INK, 73), haloArt(GOLD, 68), swollenArt(colour)]) {
    for (const { x, y } of tiles) paint.stamp(art, x, y);
  }
}

/** Just over the group, where it hides none of it and no finger hides it. */
export function drawWorth(
  paint: Painter,
  { width }: BurbujasDetail,
  group: Group,
  at: Point,
): void {
  const x = width > 1 ? clamp(at.x, 0.1, width - 1.1) : 0;
  let top = at.y;
  while (includes(group.tiles, { x: at.x, y: top - 1 })) top--;
  paint.stamp(worthArt(`+${number(group.points)}`), x, top - 0.9);
}

/** U8 and U10: the columns that had no room, or the bubbles left without a neighbour. */
export function drawLoss({ paint, sight: { cause, detail }, visible }: Frame<Burbujas>): void {
  if (cause === 'stuck') {
    for (let tile = 0; tile < detail.tiles.length; tile++) {
      const { x, y } = pointOf(detail, tile);
      if (detail.tiles[tile] !== EMPTY) paint.stamp(loneArt, x, y);
    }
  }
  if (cause !== 'overflow') return;
  const { pen } = paint;
  const full = crowdedColumns(detail).filter(({ room }) => room === 0);
  pen.beginPath();
  pen.rect(visible.left, visible.top, visible.width, visible.height);
  for (const { x } of full) pen.rect(x, -0.05, 1, detail.height + 0.8);
  pen.fillStyle = SHADE;
  pen.fill('evenodd');
  pen.beginPath();
  for (const { x } of full) pen.roundRect(x - 0.02, -0.08, 1.04, detail.height + 0.84, 0.14);
  for (const [colour, width] of [
    [WHITE, 0.2],
    [ALARM, 0.1],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}
