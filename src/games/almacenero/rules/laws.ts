import { neighbour, type Direction, type Tile } from '../../../engine/board/grid.ts';
import { CLOCK_NOT_STARTED, type State } from '../../../engine/contract/state.ts';
import { isDestination, isWall, NO_BOX, POTHOLE } from './board.ts';
import { COLLECTION } from './collection.ts';
import { LEVELS } from './levels.ts';
import type { Cause, Floor, Layout } from './types.ts';

/** Version 1 of Almacenero's laws, each under the number of its rule. */
export const LAWS = {
  /** S1 */
  levels: LEVELS,
  collection: COLLECTION,
  /** S4. At most 9, since `wear` has one digit for a tile. */
  passesToBreak: 3,
  /** S7 */
  pointsPerBox: 100_000,
  baseEffort: 100,
  effortPerPush: 2,

  /** S1: the board of a run's level as it is before the first move. */
  startingBoard(
    { board, warehouse }: { board?: string; warehouse?: number },
    level: number,
  ): string {
    if (board !== undefined) return board;
    return warehouse === undefined ? this.levels[level - 1]! : this.collection[warehouse - 1]!;
  },

  /** S2: the way is free, or holds one box that can move and has room behind it. */
  canStep(layout: Layout, dir: Direction): boolean {
    const ahead = neighbour(layout, layout.porter, dir);
    if (isWall(layout, ahead)) return false;
    if (layout.boxAt[ahead] === NO_BOX) return true;
    const beyond = neighbour(layout, ahead, dir);
    return !this.seals(layout, ahead) && !isWall(layout, beyond) && layout.boxAt[beyond] === NO_BOX;
  },

  /** S2: takes a step that `canStep` allows. Gives the box that it pushed, or `NO_BOX`. */
  step(layout: Layout, dir: Direction): number {
    const ahead = neighbour(layout, layout.porter, dir);
    const box = layout.boxAt[ahead]!;
    layout.porter = ahead;
    layout.heading = dir;
    layout.steps++;
    if (box === NO_BOX) return box;

    const beyond = neighbour(layout, ahead, dir);
    layout.boxes[box] = beyond;
    layout.boxAt[ahead] = NO_BOX;
    layout.boxAt[beyond] = box;
    layout.pushes++;
    if (isDestination(layout, ahead)) layout.waiting++;
    if (isDestination(layout, beyond)) layout.waiting--;
    return box;
  },

  /** S3: a box on this tile is there for good. */
  seals(floor: Floor, tile: Tile): boolean {
    return !floor.classic && isDestination(floor, tile);
  },

  /** S4: how many pushes have ended on this tile. A pothole has had all that it could take. */
  passesAt(floor: Floor, tile: Tile): number {
    return floor.wear[tile] === POTHOLE ? this.passesToBreak : Number(floor.wear[tile]);
  },

  /** S4: the floor breaks as the box of its last pass leaves. */
  breaksBehind(floor: Floor, tile: Tile): boolean {
    return floor.wear[tile] === String(this.passesToBreak);
  },

  /** S5: a corridor is no corner. The two walls must meet at a right angle. */
  isCorner(floor: Floor, tile: Tile): boolean {
    const wallAt = (dir: Direction): boolean => isWall(floor, neighbour(floor, tile, dir));
    return (wallAt('up') || wallAt('down')) && (wallAt('left') || wallAt('right'));
  },

  /** S5: why a box pushed onto this tile would lose, if it would. */
  dangerAt(floor: Floor, tile: Tile): Cause | undefined {
    if (floor.classic || isDestination(floor, tile)) return undefined;
    if (floor.wear[tile] === POTHOLE) return 'pothole';
    return this.isCorner(floor, tile) ? 'cornered' : undefined;
  },

  /** S6: asked as each box is delivered. */
  isCleared(layout: Layout): boolean {
    return layout.waiting === 0;
  },

  /** S7: what the level gives when it is cleared after these whole seconds. */
  pointsFor({ boxes, steps, pushes }: Layout, seconds: number): number {
    const effort = this.baseEffort + seconds + steps + this.effortPerPush * pushes;
    return Math.floor((this.pointsPerBox * boxes.length) / effort);
  },

  /** S7: a new level, or a restart, keeps nothing of the one before. Not even its clock. */
  beginAfresh(warehouse: State & Layout, start: Layout): void {
    Object.assign(warehouse, start);
    warehouse.clockStart = CLOCK_NOT_STARTED;
  },
};

export type Laws = Readonly<typeof LAWS>;
