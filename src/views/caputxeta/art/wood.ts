import {
  type Art,
  box,
  disc,
  line,
  oval,
  SHADOW,
  shape,
  variants,
} from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import {
  eachTile,
  fillWalls,
  type Ground,
  symbolAt,
  traceWalls,
} from '../../../stage/maze/walls.ts';
import { daylightOf } from './daylight.ts';
import { CREAM, GOLD, STALK } from './palette.ts';

type Tree = 'oak' | 'pine' | 'bush' | 'flowering';

const TREES: readonly Tree[] = ['oak', 'oak', 'oak', 'pine', 'pine', 'bush', 'bush', 'flowering'];
const LOBES = [
  [28, 46, 23],
  [72, 46, 23],
  [50, 24, 27],
  [50, 50, 24],
] as const;

export const treeArt = variants((tree: Tree, level: number): Art => (pen) => {
  const { hedge, crown, light, pine, isNight } = daylightOf(level);
  // Larger than their tiles, so that they close ranks.
  pen.transform(1.16, 0, 0, 1.12, -8, -8);
  if (tree === 'oak' || tree === 'pine') box(pen, isNight ? '#3A3048' : STALK, 43, 60, 14, 28, 4);
  if (tree === 'pine') {
    const tiers = 'M50-6l22 32h-9l20 22h-9l15 20H11l15-20h-9l20-22h-9z';
    shape(pen, hedge, tiers, 7);
    shape(pen, pine, tiers, 3);
    shape(pen, crown, 'M50-6L28 26h9L17 48h9L11 68h22z', 3);
    return;
  }
  if (tree !== 'oak') pen.transform(0.98, 0, 0, 1, 1, 13);
  for (const [x, y, radius] of LOBES) disc(pen, hedge, x, y + 4, radius + 3);
  for (const [x, y, radius] of LOBES) disc(pen, tree === 'bush' ? pine : crown, x, y, radius);
  disc(pen, tree === 'bush' ? crown : light, 45, 19, 17);
  disc(pen, tree === 'bush' ? crown : light, 26, 40, 13);
  if (tree !== 'flowering') return line(pen, hedge, 3.5, 'M56 50q7 7 14 0');
  // By night the blossom's place is taken by fireflies.
  for (const [x, y] of LOBES) disc(pen, isNight ? GOLD : CREAM, x + (y % 7), y + (x % 9), 4.5);
});

const grassArt = variants((kind: number, level: number): Art => (pen) => {
  const { verge } = daylightOf(level);
  pen.translate(50 * scatter(kind, 1) - 25, 40 * scatter(kind, 2) - 20);
  if (kind % 2) return line(pen, verge, 4.5, 'M42 56l-4-9M50 56V43M58 56l4-9');
  oval(pen, verge, 44, 52, 7, 4.5);
  oval(pen, verge, 59, 58, 4, 3);
});

export function drawWood(paint: Painter, wood: Ground, level: number): void {
  const { pen } = paint;
  const { path, verge, hedge, hour } = daylightOf(level);
  const isTree = (x: number, y: number): boolean => symbolAt(wood, x, y) === '#';
  const thickets = traceWalls(wood, isTree);
  pen.save();
  box(pen, path, 0, 0, wood.width, wood.height);
  pen.clip();
  fillWalls(pen, verge, thickets, { inset: -0.08, radius: 0.4 });
  // Shadows swing round with the sun.
  fillWalls(pen, SHADOW, thickets, {
    inset: 0.14,
    radius: 0.34,
    right: 0.14 - 0.28 * hour,
    down: 0.14,
  });
  fillWalls(pen, hedge, thickets, { inset: 0.14, radius: 0.34 });
  pen.restore();

  eachTile(wood, (x, y) => {
    const luck = scatter(x, y, level);
    if (isTree(x, y)) paint.stamp(treeArt(TREES[Math.floor(luck * TREES.length)]!, level), x, y);
    else if (luck < 0.25) paint.stamp(grassArt(Math.floor(luck * 24), level), x, y);
  });
}
