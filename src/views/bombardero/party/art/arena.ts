import { CLOSED, ROCK } from '../../../../games/bombardero/party/rules/board.ts';
import type { PartyDetail } from '../../../../games/bombardero/party/rules/types.ts';
import { WALL } from '../../../../games/bombardero/rules/board.ts';
import {
  type Art,
  box,
  cutOut,
  disc,
  line,
  SHADOW,
  variants,
} from '../../../../stage/drawing/art.ts';
import { scatter } from '../../../../stage/drawing/motion.ts';
import type { Painter } from '../../../../stage/drawing/painter.ts';
import { eachTile, fillWalls, symbolAt, traceWalls } from '../../../../stage/maze/walls.ts';
import { BEDROCK, ROCKS, SAND, type Stone, TIMBER } from '../../art/palette.ts';
import { drawFloor, lanternArt, stoneArt } from '../../art/quarry.ts';

const STONE_KINDS = 8;
/** Each course of a wall, as the widths of its bricks. */
const BONDS = [
  [
    [45, 45],
    [24, 42, 24],
    [45, 45],
  ],
  [
    [24, 42, 24],
    [45, 45],
    [24, 42, 24],
  ],
] as const;

/** A wall is light and made of small bricks, where rock is dark and of one piece. */
export const wallArt = variants((bond: number, stone: number) => bricksOf(bond, ROCKS[stone]!));

export function bricksOf(bond: number, { side, top, facet }: Stone): Art {
  return cutOut((pen) => {
    box(pen, side, 3, 2, 94, 94, 11);
    BONDS[bond]!.forEach((widths, course) => {
      let left = 5;
      for (const [index, width] of widths.entries()) {
        box(pen, (index + course) % 2 ? top : facet, left + 2, 5 + 28 * course, width - 4, 24, 6);
        left += width;
      }
    });
  });
}

/** P4: the closing wall is of braced timber. */
export const closedArt = cutOut((pen) => {
  box(pen, BEDROCK.side, 0, 0, 100, 100, 8);
  box(pen, '#54392A', 6, 6, 88, 88, 6);
  line(pen, TIMBER.dark, 15, 'M16 16l68 68M84 16 16 84');
  disc(pen, TIMBER.face, 50, 50, 5);
});

export function drawArena(paint: Painter, arena: PartyDetail, stone: number): void {
  const rocks = traceWalls(arena, (x, y) => symbolAt(arena, x, y) === ROCK);
  drawFloor(paint, arena, stone);
  // Most walls break in a round, and their rubble must not compete with bombs and finds.
  box(paint.pen, `${SAND.base}99`, 0, 0, arena.width, arena.height);
  fillWalls(paint.pen, SHADOW, rocks, { inset: 0.02, radius: 0.26, down: 0.11 });
  fillWalls(paint.pen, BEDROCK.side, rocks, { inset: 0.04, radius: 0.26 });
  eachTile(arena, (x, y) => {
    const symbol = symbolAt(arena, x, y);
    if (symbol === WALL) paint.stamp(wallArt(y % BONDS.length, stone), x, y);
    if (symbol === CLOSED) paint.stamp(closedArt, x, y);
    if (symbol !== ROCK) return;
    paint.stamp(stoneArt(Math.floor(scatter(x, y, 2) * STONE_KINDS), 'bedrock'), x, y);
    if (y === 0 && Math.min(x, arena.width - 1 - x) % 4 === 2) paint.stamp(lanternArt, x, y);
  });
}
