import type { Account } from '../budget.ts';
import type { SearchDirection } from '../positions/direction.ts';
import { FAR, nearestOf, DistanceFinder, walksFrom } from '../positions/distances.ts';
import { blockedBy, type Cell } from '../positions/maze.ts';
import type { Plan } from './plan-search.ts';

/** One stage of a plan, with what it means for the boxes that it does not name. */
export interface Stage {
  readonly cells: readonly Cell[];
  readonly holds: Uint8Array;
  /** By cell: 1 where a box will be cut off, the next time that a stage cuts off any. */
  readonly soonCutOff: Uint8Array;
  /** Walks from the cell to be filled next, and from those soon cut off. */
  readonly placesToClear: readonly Uint16Array[];
}

/** Stages are worked out from the last to the first. */
export function stagesOf(direction: SearchDirection, plan: Plan, account: Account): Stage[] {
  const { maze } = direction;
  const nearest = nearestOf(direction);
  const finder = new DistanceFinder(direction);
  const toFill: Cell[] = [];
  let settled = plan.at(-1)!;
  let cutOffNext: Uint8Array = new Uint8Array(maze.size);
  let soonCutOff = cutOffNext;

  /** The cells from which a box could once reach a target, but can reach none left to fill. */
  function cutOffBy(walls: Uint8Array): Uint8Array {
    finder.setWalls(walls);
    finder.measure(toFill);
    const isCutOff = (cell: Cell): boolean => nearest[cell] !== FAR && finder.nearest[cell] === FAR;
    return walls.map((isWall, cell) => Number(toFill.length > 0 && !isWall && isCutOff(cell)));
  }

  function stageAt(index: number): Stage {
    const cells = plan[index]!;
    const holds = blockedBy(maze, cells);
    const added = plan[index + 1]?.filter((cell) => !holds[cell]) ?? [];
    toFill.push(...added);
    settled = settled.filter((cell) => holds[cell]);
    const cutOff = cutOffBy(blockedBy(maze, settled));
    if (cutOffNext.some((mark, cell) => mark > cutOff[cell]!)) soonCutOff = cutOffNext;
    cutOffNext = cutOff;
    account.spend(8 * maze.size);
    const soonCutOffCells = [...soonCutOff.keys()].filter((cell) => soonCutOff[cell]);
    const placesToClear = [walksFrom(maze, added), walksFrom(maze, soonCutOffCells)];
    return { cells, holds, soonCutOff, placesToClear };
  }

  account.claim(plan.length * maze.size * 6);
  return [...plan.keys()].reverse().map(stageAt).reverse();
}
