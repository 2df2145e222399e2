import type { Move } from '../../engine/actions.ts';
import type { Setup } from '../../engine/contract.ts';
import { DIRECTIONS, pointOf, type Direction, type Tile } from '../../engine/grid.ts';
import {
  addScore,
  CLOCK_NOT_STARTED,
  finishLevel,
  freshState,
  lose,
  startClock,
} from '../../engine/state.ts';
import type { Moment, MoveOf, Rules } from '../../engine/ruleset.ts';
import { notation, POTHOLE } from './board.ts';
import { COLLECTION } from './collection.ts';
import { dangerAt, isDestination, PASSES_TO_BREAK, passesAt } from './floor.ts';
import { canStep, cloneLayout, layOut, NO_BOX, step } from './layout.ts';
import { LEVELS } from './levels.ts';
import { board, detail, stats } from './observe.ts';
import { pointsFor } from './score.ts';
import type { Almacenero, Layout, Warehouse } from './types.ts';

type Now = Moment<Almacenero>;

function layoutFor(setup: Setup<Almacenero>, level: number): Layout {
  const ours = setup.warehouse === undefined ? LEVELS[level - 1] : COLLECTION[setup.warehouse - 1];
  return layOut(notation.parse(setup.board ?? ours!), setup.mode === 'classic');
}

function create(setup: Setup<Almacenero>): Warehouse {
  const warehouse = { ...freshState(setup), ...layoutFor(setup, setup.level), setup };
  if (warehouse.waiting === 0) clear(warehouse, 0);
  return warehouse;
}

function beginLevel(warehouse: Warehouse): void {
  Object.assign(warehouse, layoutFor(warehouse.setup, warehouse.level));
  warehouse.clockStart = CLOCK_NOT_STARTED;
}

function act(warehouse: Warehouse, move: MoveOf<Almacenero>, moment: Now): boolean {
  if (move.type === 'restart') {
    beginLevel(warehouse);
    moment.emit({ type: 'restarted' });
    return true;
  }
  if (move.type !== 'move' || !canStep(warehouse, move.dir)) return false;
  startClock(warehouse, moment.tick);
  walk(warehouse, move.dir, moment);
  return true;
}

function legalMoves(warehouse: Warehouse): Almacenero['action'][] {
  const open = DIRECTIONS.filter((dir) => canStep(warehouse, dir));
  return [...open.map((dir) => ({ type: 'move', dir }) as const), { type: 'restart' }];
}

function walk(warehouse: Warehouse, dir: Direction, moment: Now): void {
  const from = pointOf(warehouse, warehouse.porter);
  const box = step(warehouse, dir);
  const to = pointOf(warehouse, warehouse.porter);
  moment.emit({ type: 'stepped', from, to, dir });
  if (box === NO_BOX) return;
  const at = pointOf(warehouse, warehouse.boxes[box]!);
  moment.emit({ type: 'pushed', box, from: to, to: at, dir });
  breakIfWornOut(warehouse, warehouse.porter, moment);
  land(warehouse, box, moment);
}

/** S4: the floor breaks as the third box leaves. */
function breakIfWornOut(warehouse: Warehouse, tile: Tile, moment: Now): void {
  if (warehouse.wear[tile] !== String(PASSES_TO_BREAK)) return;
  setWear(warehouse, tile, POTHOLE);
  moment.emit({ type: 'floor-broke', at: pointOf(warehouse, tile) });
}

/** What comes of the tile that a box has been pushed onto: S3 to S6. */
function land(warehouse: Warehouse, box: number, moment: Now): void {
  const tile = warehouse.boxes[box]!;
  const at = pointOf(warehouse, tile);
  const cause = dangerAt(warehouse, tile);
  if (cause) {
    lose(warehouse, cause);
    moment.emit({ type: 'box-lost', box, at, cause });
  } else if (isDestination(warehouse, tile)) {
    moment.emit({ type: 'delivered', box, at });
    if (warehouse.waiting > 0) return;
    moment.emit({ type: 'cleared', points: clear(warehouse, moment.tick) });
  } else if (!warehouse.classic) {
    const passes = passesAt(warehouse, tile) + 1;
    setWear(warehouse, tile, String(passes));
    moment.emit({ type: 'floor-worn', at, passes });
  }
}

function setWear(warehouse: Warehouse, tile: Tile, symbol: string): void {
  warehouse.wear = warehouse.wear.slice(0, tile) + symbol + warehouse.wear.slice(tile + 1);
}

/** S6, S7: ends the level and gives its points. A warehouse of the collection is a whole run. */
function clear(warehouse: Warehouse, tick: number): number {
  const points = pointsFor(warehouse, tick);
  const { setup } = warehouse;
  addScore(warehouse, points);
  finishLevel(warehouse, setup, setup.warehouse === undefined ? LEVELS.length : 1);
  return points;
}

export const rules: Omit<
  Rules<Almacenero>,
  'modes' | 'moves' | 'options' | 'controls' | 'notation' | 'settle' | 'table'
> = {
  create,
  clone: cloneLayout,
  hashed: (warehouse) => [
    [warehouse.ground, warehouse.wear, warehouse.boxes, warehouse.waiting],
    [warehouse.porter, warehouse.heading, warehouse.steps, warehouse.pushes],
  ],
  act,
  legalMoves,
  beginLevel,
  board,
  stats,
  detail,
};
