import { drawRows, pointOf, type Tile } from '../../../engine/board/grid.ts';
import { ticksOnClock } from '../../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import {
  BOXES,
  DESTINATION,
  PATH,
  PORTERS,
  POTHOLE,
  WALL,
  isDestination,
  isWall,
  NO_BOX,
} from './board.ts';
import type { Laws } from './laws.ts';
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

export function secondsOn(warehouse: Warehouse, tick: number): number {
  return Math.floor(ticksOnClock(warehouse, tick) / TICKS_PER_SECOND);
}

export function stats(warehouse: Warehouse, _: Laws, tick: number): Almacenero['stats'] {
  return {
    steps: warehouse.steps,
    pushes: warehouse.pushes,
    seconds: secondsOn(warehouse, tick),
    boxes: warehouse.boxes.length,
    delivered: warehouse.boxes.length - warehouse.waiting,
  };
}

export function detail(warehouse: Warehouse, laws: Laws, tick: number): AlmaceneroDetail {
  return {
    width: warehouse.width,
    height: warehouse.height,
    classic: warehouse.classic,
    ground: warehouse.ground,
    wear: warehouse.wear,
    passesToBreak: laws.passesToBreak,
    boxes: warehouse.boxes.map((tile) => {
      const { x, y } = pointOf(warehouse, tile);
      return { x, y, delivered: isDestination(warehouse, tile) };
    }),
    porter: pointOf(warehouse, warehouse.porter),
    heading: warehouse.heading,
    clock: ticksOnClock(warehouse, tick),
    points: laws.pointsFor(warehouse, secondsOn(warehouse, tick)),
  };
}
