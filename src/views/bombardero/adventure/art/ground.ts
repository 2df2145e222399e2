import { KEG } from '../../../../games/bombardero/adventure/rules/board.ts';
import type { MineDetail } from '../../../../games/bombardero/adventure/rules/types.ts';
import type { FindKind } from '../../../../games/bombardero/party/rules/types.ts';
import { ROCK } from '../../../../games/bombardero/party/rules/board.ts';
import { WALL } from '../../../../games/bombardero/rules/board.ts';
import {
  type Art,
  box,
  cutOut,
  disc,
  INK,
  line,
  oval,
  SHADOW,
  shape,
  variants,
} from '../../../../stage/drawing/art.ts';
import { scatter } from '../../../../stage/drawing/motion.ts';
import type { Painter } from '../../../../stage/drawing/painter.ts';
import { mounted } from '../../../../stage/maze/marks.ts';
import { eachTile, fillWalls, symbolAt, traceWalls } from '../../../../stage/maze/walls.ts';
import { star } from '../../art/bomb.ts';
import { BOMB, FLAME } from '../../art/palette.ts';
import { drawStone, lanternArt } from '../../art/quarry.ts';
import { bricksOf } from '../../party/art/arena.ts';
import { findArt } from '../../party/art/things.ts';
import { PLACES } from './places.ts';

const STONE_KINDS = 8;
const POWDER_STORE = 2;

export const rockArt = variants((chapter: number, kind: number): Art => (pen) => {
  drawStone(pen, kind, PLACES[chapter]!.rock);
});

export const wallArt = variants((chapter: number, bond: number) =>
  bricksOf(bond, PLACES[chapter]!.wall),
);

/** It shows small in a hole of its wall. */
export const buriedArt = variants((kind: FindKind): Art => (pen) => {
  pen.save();
  pen.translate(50, 48);
  pen.rotate(-0.2);
  pen.scale(0.68, 0.68);
  pen.translate(-50, -50);
  findArt(kind)(pen);
  pen.restore();
});

export const kegArt = mounted((pen) => {
  shape(pen, BOMB.hot, 'M24 12Q4 50 24 90h52Q96 50 76 12z', 3);
  line(pen, INK, 6, 'M18 26q32 9 64 0M18 75q32 9 64 0');
  oval(pen, FLAME.middle, 50, 12, 28, 8);
  star(pen, FLAME.core, 50, 55, 20, 0);
  disc(pen, INK, 50, 55, 6);
});

/** Grit, tufts of moss, planks and the cracks of ice. */
const FLOOR_MARKS = [
  'M28 40h2M62 34h5M48 66h3',
  'M32 62l-6-12M38 62V46M44 62l6-12M66 42l-3-8M72 42l3-8',
  'M0 0h100M0 50h100M30 0v50M74 50v50',
  'M22 62l20-10 10 8 24-18M42 52l-2-16',
];

const markArt = variants((chapter: number): Art => (pen) => {
  const { patch, grit } = PLACES[chapter]!.floor;
  if (chapter !== POWDER_STORE) oval(pen, patch, 50, 52, 36, 22);
  line(pen, grit, [8, 4, 2, 3][chapter]!, FLOOR_MARKS[chapter]!);
});

/** What is left where a wall stood. */
const chipsArt = variants((chapter: number): Art => (pen) => {
  pen.globalAlpha = 0.55;
  shape(
    pen,
    PLACES[chapter]!.wall.crack,
    'M16 30l14-6 4 9-14 6zM64 66l16 3-2 9-16-3zM66 22h8v6h-8zM26 72h8v5h-8z',
    2,
  );
});

/** What grows or hangs on each place's rock: lanterns, toadstools, lanterns again, crystals. */
export const toadstoolArt = cutOut((pen) => {
  box(pen, '#F2E8CF', 44, 44, 13, 26, 5);
  shape(pen, '#8FCB8A', 'M26 48q2-26 24-26t25 26z', 2);
  disc(pen, '#F2E8CF', 42, 36, 4);
  disc(pen, '#F2E8CF', 60, 39, 3);
});

const crystalsArt = cutOut((pen) => {
  shape(
    pen,
    '#8FDDF0',
    'M42 68V28l9-14 9 14v40zM37 68L23 46l2-12 11 7 4 27zM63 68l3-24 12-6 1 12-10 18z',
  );
  shape(pen, '#5FB2D8', 'M51 14l9 14v40h-9z');
});

const ORNAMENTS = [lanternArt, toadstoolArt, lanternArt, crystalsArt];

export function drawGround(paint: Painter, mine: MineDetail, chapter: number): void {
  const { pen } = paint;
  const { floor, rock } = PLACES[chapter]!;
  const { width, height, unbroken } = mine;
  box(pen, floor.base, -1, -1, width + 2, height + 2);
  eachTile(mine, (x, y) => {
    const began = unbroken[y * width + x];
    if (began === ROCK) return;
    if (chapter === POWDER_STORE || scatter(x, y) < 0.3) paint.stamp(markArt(chapter), x, y);
    if (began === WALL) paint.stamp(chipsArt(chapter), x, y);
  });

  const rocks = traceWalls(mine, (x, y) => symbolAt(mine, x, y) === ROCK);
  fillWalls(pen, SHADOW, rocks, { inset: 0.02, radius: 0.26, down: 0.11 });
  fillWalls(pen, rock.side, rocks, { inset: 0.04, radius: 0.26 });
  eachTile(mine, (x, y) => {
    const symbol = symbolAt(mine, x, y);
    if (symbol === WALL) paint.stamp(wallArt(chapter, y % 2), x, y);
    if (symbol === KEG) paint.stamp(kegArt, x, y);
    if (symbol !== ROCK) return;
    paint.stamp(rockArt(chapter, Math.floor(scatter(x, y, 2) * STONE_KINDS)), x, y);
    // Only on the border, where nothing can be mistaken for a thing in play.
    const isEnd = y === 0 || y === height - 1;
    if (isEnd && Math.min(x, width - 1 - x) % 4 === 2) paint.stamp(ORNAMENTS[chapter]!, x, y);
  });
  for (const { kind, at, buried } of mine.finds) {
    paint.stamp(buried ? buriedArt(kind) : findArt(kind), at.x, at.y);
  }
}
