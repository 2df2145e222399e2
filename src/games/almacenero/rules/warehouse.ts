import { DIRECTIONS, pointOf, type Direction, type Tile } from '../../../engine/board/grid.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Moment, MoveOf } from '../../../engine/contract/ruleset.ts';
import {
  addScore,
  finishLevel,
  freshState,
  lose,
  startClock,
} from '../../../engine/contract/state.ts';
import { notation, POTHOLE, isDestination, layOut, NO_BOX } from './board.ts';
import type { Laws } from './laws.ts';
import { secondsOn } from './observe.ts';
import type { Almacenero, Layout, Warehouse } from './types.ts';

type Now = Moment<Almacenero>;

function layoutFor(setup: Setup<Almacenero>, level: number, laws: Laws): Layout {
  return layOut(notation.parse(laws.startingBoard(setup, level)), setup.mode === 'classic');
}

export function create(setup: Setup<Almacenero>, laws: Laws): Warehouse {
  const warehouse = { ...freshState(setup), ...layoutFor(setup, setup.level, laws), setup };
  if (warehouse.waiting === 0) clear(warehouse, laws, 0);
  return warehouse;
}

export function beginLevel(warehouse: Warehouse, laws: Laws): void {
  laws.beginAfresh(warehouse, layoutFor(warehouse.setup, warehouse.level, laws));
}

export function act(warehouse: Warehouse, move: MoveOf<Almacenero>, moment: Now): boolean {
  if (move.type === 'restart') {
    beginLevel(warehouse, moment.laws);
    moment.emit({ type: 'restarted' });
    return true;
  }
  if (move.type !== 'move' || !moment.laws.canStep(warehouse, move.dir)) return false;
  startClock(warehouse, moment.tick);
  walk(warehouse, move.dir, moment);
  return true;
}

export function legalMoves(warehouse: Warehouse, laws: Laws): Almacenero['action'][] {
  const open = DIRECTIONS.filter((dir) => laws.canStep(warehouse, dir));
  return [...open.map((dir) => ({ type: 'move', dir }) as const), { type: 'restart' }];
}

function walk(warehouse: Warehouse, dir: Direction, moment: Now): void {
  const from = pointOf(warehouse, warehouse.porter);
  const box = moment.laws.step(warehouse, dir);
  const to = pointOf(warehouse, warehouse.porter);
  moment.emit({ type: 'stepped', from, to, dir });
  if (box === NO_BOX) return;
  const at = pointOf(warehouse, warehouse.boxes[box]!);
  moment.emit({ type: 'pushed', box, from: to, to: at, dir });
  breakIfWornOut(warehouse, warehouse.porter, moment);
  land(warehouse, box, moment);
}

function breakIfWornOut(warehouse: Warehouse, tile: Tile, moment: Now): void {
  if (!moment.laws.breaksBehind(warehouse, tile)) return;
  setWear(warehouse, tile, POTHOLE);
  moment.emit({ type: 'floor-broke', at: pointOf(warehouse, tile) });
}

/** What comes of the tile that a box has been pushed onto: S3 to S6. */
function land(warehouse: Warehouse, box: number, moment: Now): void {
  const tile = warehouse.boxes[box]!;
  const at = pointOf(warehouse, tile);
  const cause = moment.laws.dangerAt(warehouse, tile);
  if (cause) {
    lose(warehouse, cause);
    moment.emit({ type: 'box-lost', box, at, cause });
  } else if (isDestination(warehouse, tile)) {
    moment.emit({ type: 'delivered', box, at });
    if (!moment.laws.isCleared(warehouse)) return;
    moment.emit({ type: 'cleared', points: clear(warehouse, moment.laws, moment.tick) });
  } else if (!warehouse.classic) {
    const passes = moment.laws.passesAt(warehouse, tile) + 1;
    setWear(warehouse, tile, String(passes));
    moment.emit({ type: 'floor-worn', at, passes });
  }
}

function setWear(warehouse: Warehouse, tile: Tile, symbol: string): void {
  warehouse.wear = warehouse.wear.slice(0, tile) + symbol + warehouse.wear.slice(tile + 1);
}

/** S6, S7: ends the level and gives its points. A warehouse of the collection is a whole run. */
function clear(warehouse: Warehouse, laws: Laws, tick: number): number {
  const points = laws.pointsFor(warehouse, secondsOn(warehouse, tick));
  const { setup } = warehouse;
  addScore(warehouse, points);
  finishLevel(warehouse, setup, setup.warehouse === undefined ? laws.levels.length : 1);
  return points;
}
