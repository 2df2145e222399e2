import type { Account } from './budget.ts';
import type { Course } from './course.ts';
import { FAR, nearestOf, Surveyor, walksFrom } from './distances.ts';
import { blockedBy, type Cell } from './maze.ts';
import type { Plan } from './plan-search.ts';

/** One stage of a plan, with what it means for the boxes that it does not name. */
export interface Stage {
  readonly cells: readonly Cell[];
  readonly holds: Uint8Array;
  /** By cell: 1 where a box will be cut off, the next time that a stage cuts off any. */
  readonly doomed: Uint8Array;
  /** Walks from the cell to be filled next, and from the doomed cells. */
  readonly placesToClear: readonly Uint16Array[];
}

/** Stages are worked out from the last to the first. */
export function stagesOf(course: Course, plan: Plan, account: Account): Stage[] {
  const { maze } = course;
  const nearest = nearestOf(course);
  const surveyor = new Surveyor(course);
  const toFill: Cell[] = [];
  let settled = plan.at(-1)!;
  let cutOffNext: Uint8Array = new Uint8Array(maze.size);
  let doomed = cutOffNext;

  /** The cells from which a box could once reach a target, but can reach none left to fill. */
  function cutOffBy(walls: Uint8Array): Uint8Array {
    surveyor.raise(walls);
    surveyor.measure(toFill);
    const isCutOff = (cell: Cell): boolean =>
      nearest[cell] !== FAR && surveyor.nearest[cell] === FAR;
    return walls.map((isWall, cell) => Number(toFill.length > 0 && !isWall && isCutOff(cell)));
  }

  function stageAt(index: number): Stage {
    const cells = plan[index]!;
    const holds = blockedBy(maze, cells);
    const added = plan[index + 1]?.filter((cell) => !holds[cell]) ?? [];
    toFill.push(...added);
    settled = settled.filter((cell) => holds[cell]);
    const cutOff = cutOffBy(blockedBy(maze, settled));
    if (cutOffNext.some((mark, cell) => mark > cutOff[cell]!)) doomed = cutOffNext;
    cutOffNext = cutOff;
    account.spend(8 * maze.size);
    const doomedCells = [...doomed.keys()].filter((cell) => doomed[cell]);
    const placesToClear = [walksFrom(maze, added), walksFrom(maze, doomedCells)];
    return { cells, holds, doomed, placesToClear };
  }

  account.claim(plan.length * maze.size * 6);
  return [...plan.keys()].reverse().map(stageAt).reverse();
}
