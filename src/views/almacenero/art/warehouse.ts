import { type Point, pointOf, type Size, tileAt } from '../../../engine/board/grid.ts';
import { isDestination, OUTSIDE, WALL } from '../../../games/almacenero/rules/board.ts';
import type { Floor } from '../../../games/almacenero/rules/types.ts';
import { type Extent, wholeBoard } from '../../../stage/board.ts';
import { type Art, box } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { bayArt, SCUFFS, slabArt, wearArt } from './floor.ts';
import { FLOOR } from './palette.ts';
import {
  catArt,
  FITTINGS,
  innerRimArt,
  plateArt,
  ROOF_THINGS,
  wallArt,
  wallShadowArt,
} from './wall.ts';

/** In CSS pixels. */
const ROOMY_TILE = 40;
/** In tiles. Less is hidden of the top wall, whose face has the windows and the level's number. */
const HIDDEN_SIDE = 0.7;
const HIDDEN_END = 0.4;

const groundAt = (floor: Floor, x: number, y: number): string =>
  floor.ground[tileAt(floor, x, y)] ?? OUTSIDE;
const wallAt = (floor: Floor, x: number, y: number): boolean => groundAt(floor, x, y) === WALL;
const floorAt = (floor: Floor, x: number, y: number): boolean =>
  ![WALL, OUTSIDE].includes(groundAt(floor, x, y));

/** Whether any of a tile, or of what spills over it, is on screen. */
export function isVisible({ x, y }: Point, { left, top, width, height }: Extent): boolean {
  return x > left - 2 && y > top - 2 && x < left + width + 1 && y < top + height + 1;
}

/** The whole board; but where room is short, less than the whole of a closed outer wall. */
export function extentOf(floor: Floor, room: Size): Extent {
  const { width, height } = floor;
  const isTight = Math.min(room.width / width, room.height / height) < ROOMY_TILE;
  if (!isTight || !isClosed(floor)) return wholeBoard(floor);
  const isNarrow = room.width / width < room.height / height;
  const [left, top] = isNarrow ? [HIDDEN_SIDE, 0] : [0, HIDDEN_END];
  return { left, top, width: width - 2 * left, height: height - 2 * top };
}

function isClosed(floor: Floor): boolean {
  const { width, height } = floor;
  for (let x = 0; x < width; x++)
    if (floorAt(floor, x, 0) || floorAt(floor, x, height - 1)) return false;
  for (let y = 0; y < height; y++)
    if (floorAt(floor, 0, y) || floorAt(floor, width - 1, y)) return false;
  return true;
}

/** The floor and the walls. `plate` is the number to hang on a wall, if the level has one. */
export function drawWarehouse(paint: Painter, floor: Floor, visible: Extent, plate?: number): void {
  const walls: Point[] = [];
  for (let y = 0; y < floor.height; y++) {
    for (let x = 0; x < floor.width; x++) {
      if (!isVisible({ x, y }, visible)) continue;
      if (wallAt(floor, x, y)) walls.push({ x, y });
      else if (floorAt(floor, x, y)) drawSlab(paint, floor, x, y);
    }
  }
  for (const { x, y } of walls) drawWall(paint, floor, x, y);
  decorate(paint, floor, plate);
}

/** S4: the cracks and the potholes. */
export function drawWear(paint: Painter, floor: Floor): void {
  for (const { 0: symbol, index } of floor.wear.matchAll(/[^0]/g)) {
    const { x, y } = pointOf(floor, index);
    paint.stamp(wearArt(symbol, (x + 3 * y) % 4), x, y);
  }
}

function drawSlab(paint: Painter, floor: Floor, x: number, y: number): void {
  paint.stamp(slabArt((x + y) % 2 === 1), x, y);
  const mark = isDestination(floor, tileAt(floor, x, y)) ? bayArt : sometimes(SCUFFS, x, y, 0.25);
  if (mark) paint.stamp(mark, x, y);
  if (wallAt(floor, x, y - 1)) paint.stamp(wallShadowArt, x, y);
}

function drawWall(paint: Painter, floor: Floor, x: number, y: number): void {
  const isOpen = (byX: number, byY: number): boolean => !wallAt(floor, x + byX, y + byY);
  // Floor shows behind a rounded corner.
  if (floorAt(floor, x - 1, y)) box(paint.pen, FLOOR.joint, x, y, 0.5, 1);
  if (floorAt(floor, x + 1, y)) box(paint.pen, FLOOR.joint, x + 0.5, y, 0.5, 1);
  paint.stamp(wallArt(isOpen(0, -1), isOpen(1, 0), isOpen(0, 1), isOpen(-1, 0)), x, y);
  for (const side of [-1, 1].filter((each) => !isOpen(each, 0))) {
    if (isOpen(side, -1) && !isOpen(0, -1)) paint.stamp(innerRimArt(false, side > 0), x, y);
    if (isOpen(side, 1) && !isOpen(0, 1)) paint.stamp(innerRimArt(true, side > 0), x, y);
  }
  const isThick = !isOpen(0, -1) && !isOpen(1, 0) && !isOpen(0, 1) && !isOpen(-1, 0);
  const thing = isThick && sometimes(ROOF_THINGS, x, y, 0.5);
  if (thing) paint.stamp(thing, x, y);
}

/** Every other face of the long walls gets a fitting, and the cat sleeps over an inner one. */
function decorate(paint: Painter, floor: Floor, plate: number | undefined): void {
  const faces: Point[] = [];
  for (let y = 0; y < floor.height; y++) {
    for (let x = 0; x < floor.width; x++) {
      const isLong = wallAt(floor, x - 1, y) && wallAt(floor, x, y) && wallAt(floor, x + 1, y);
      if (isLong && !wallAt(floor, x, y + 1)) faces.push({ x, y });
    }
  }
  faces.forEach(({ x, y }, index) => {
    if (index === 0 && plate !== undefined) paint.stamp(plateArt(plate), x, y);
    else if (index % 2 === 0) paint.stamp(FITTINGS[(index / 2) % FITTINGS.length]!, x, y);
  });
  const bed = [faces[5], faces[3], faces[1]].find((at) => at && floorAt(floor, at.x, at.y + 1));
  if (bed) paint.stamp(catArt, bed.x, bed.y);
}

/** One of the arts on this share of the tiles, always the same for a tile. */
function sometimes(arts: readonly Art[], x: number, y: number, share: number): Art | undefined {
  return arts[Math.floor((scatter(x, y) / share) * arts.length)];
}
