import { drawRows, pointOf, type Tile } from '../../engine/grid.ts';
import { ticksOnClock } from '../../engine/state.ts';
import { BOXES, DESTINATION, PATH, PORTERS, POTHOLE, WALL } from './board.ts';
import { isDestination, isWall } from './floor.ts';
import { NO_BOX } from './layout.ts';
import { pointsFor, secondsOn } from './score.ts';
import type { Almacenero, AlmaceneroDetail, Warehouse } from './types.ts';

function symbolAt(warehouse: Warehouse, tile: Tile): string {
  const onDestination = isDestination(warehouse, tile);
  if (tile === warehouse.porter) return PORTERS[Number(onDestination)]!;
  if (warehouse.boxAt[tile] !== NO_BOX) return BOXES[Number(onDestination)]!;
  if (onDestination) return DESTINATION;
  if (isWall(warehouse, tile)) return WALL;
  return warehouse.wear[tile] === POTHOLE ? POTHOLE : PATH;
}

export function board(warehouse: Warehouse): string[] {
  return drawRows(warehouse, (tile) => symbolAt(warehouse, tile));
}

export function stats(warehouse: Warehouse, _: object, tick: number): Almacenero['stats'] {
  return {
    steps: warehouse.steps,
    pushes: warehouse.pushes,
    seconds: secondsOn(warehouse, tick),
    boxes: warehouse.boxes.length,
    delivered: warehouse.boxes.length - warehouse.waiting,
  };
}

export function detail(warehouse: Warehouse, _: object, tick: number): AlmaceneroDetail {
  return {
    width: warehouse.width,
    height: warehouse.height,
    classic: warehouse.classic,
    ground: warehouse.ground,
    wear: warehouse.wear,
    boxes: warehouse.boxes.map((tile) => {
      const { x, y } = pointOf(warehouse, tile);
      return { x, y, delivered: isDestination(warehouse, tile) };
    }),
    porter: pointOf(warehouse, warehouse.porter),
    heading: warehouse.heading,
    clock: ticksOnClock(warehouse, tick),
    points: pointsFor(warehouse, tick),
  };
}
