import { isOnBorder, pointOf, tileAt } from '../../../../engine/board/grid.ts';
import { PATH, WATER } from '../../../../games/lumbricina/adventure/rules/board.ts';
import type { Terrain } from '../../../../games/lumbricina/adventure/rules/types.ts';
import { OBSTACLE, WALL } from '../../../../games/lumbricina/rules/board.ts';
import { type Art, box, line, oval, shape, variants } from '../../../../stage/drawing/art.ts';
import { scatter } from '../../../../stage/drawing/motion.ts';
import type { Painter } from '../../../../stage/drawing/painter.ts';
import { stoneArt } from '../../art/bed.ts';
import { LEAF } from '../../art/palette.ts';
import { PLACES } from './places.ts';

export const POND = { face: '#58B2DB', bank: '#3C8DBA', ripple: '#A6DDF2' };

/** Which sides of a tile run on into more of the same. */
type Joins = [up: boolean, right: boolean, down: boolean, left: boolean];

function cornersOf([up, right, down, left]: Joins, radius: number): number[] {
  return [up || left, up || right, down || right, down || left].map((isJoined) =>
    isJoined ? 0 : radius,
  );
}

export const floorArt = variants((chapter: number, shade: number): Art => (pen) => {
  box(pen, PLACES[chapter]!.floor[shade]!, 0, 0, 100, 100);
});

export const wallArt = variants((chapter: number, ...joins: Joins): Art => (pen) => {
  const { face, edge, grain } = PLACES[chapter]!.wall;
  const corners = cornersOf(joins, 34);
  box(pen, edge, 0, 0, 100, 100, corners);
  box(pen, face, 0, 0, 100, joins[2] ? 100 : 82, corners);
  grain(pen);
});

export const waterArt = variants((...joins: Joins): Art => (pen) => {
  const corners = cornersOf(joins, 44);
  const bank = joins[0] ? 0 : 16;
  box(pen, POND.bank, 0, 0, 100, 100, corners);
  box(pen, POND.face, 0, bank, 100, 100 - bank, corners);
});

export const rippleArt: Art = (pen) => line(pen, POND.ripple, 6, 'M22 56q9-9 19 0t19 0t19 0');

const lilyArt: Art = (pen) => {
  oval(pen, LEAF.dark, 50, 56, 27, 22);
  shape(pen, POND.face, 'M50 56l30-12v16z');
};

export const pathArt = variants((chapter: number, ...[up, right, down, left]: Joins) => {
  const arms = [up && 'v-50', right && 'h50', down && 'v50', left && 'h-50', 'h1'];
  const course = arms.flatMap((arm) => (arm ? [`M50 50${arm}`] : [])).join('');
  const art: Art = (pen) => line(pen, PLACES[chapter]!.path, 48, course);
  return art;
});

function oneOf(arts: readonly Art[], x: number, y: number): Art {
  return arts[Math.floor(scatter(x, y, 3) * arts.length)]!;
}

/** What lies on a tile and never moves, from the bottom up. */
function artsAt(terrain: Terrain, chapter: number, x: number, y: number): Art[] {
  const at = (dx: number, dy: number): string | undefined =>
    terrain.ground[tileAt(terrain, x + dx, y + dy)];
  const symbol = at(0, 0);
  const beside = [at(0, -1), at(1, 0), at(0, 1), at(-1, 0)];
  const joins = beside.map((other = symbol) => other === symbol) as Joins;
  const luck = scatter(x, y);
  const { trim, litter } = PLACES[chapter]!;
  if (symbol === OBSTACLE) return [stoneArt(Math.floor(luck * 3))];
  if (symbol === PATH) return [pathArt(chapter, ...joins)];
  if (symbol === WALL) {
    const isTrimmed = luck < 0.36 && (x + y) % 2 === 0;
    return [wallArt(chapter, ...joins), ...(isTrimmed ? [oneOf(trim, x, y)] : [])];
  }
  if (symbol === WATER) {
    const afloat = luck < 0.08 ? lilyArt : rippleArt;
    return [waterArt(...joins), ...(luck < 0.4 ? [afloat] : [])];
  }
  return luck < 0.2 ? [oneOf(litter, x, y)] : [];
}

/** An outer wall that is drawn thin has no room for things to lie on it. */
export function drawGround(
  paint: Painter,
  terrain: Terrain,
  chapter: number,
  isThin: boolean,
): void {
  const points = Array.from(terrain.ground, (_, tile) => pointOf(terrain, tile));
  for (const { x, y } of points) paint.stamp(floorArt(chapter, (x + y) % 2), x, y);
  for (const { x, y } of points) {
    const arts = artsAt(terrain, chapter, x, y);
    const isBare = isThin && isOnBorder(terrain, tileAt(terrain, x, y));
    for (const art of isBare ? arts.slice(0, 1) : arts) paint.stamp(art, x, y);
  }
}
