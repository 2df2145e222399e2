import type { Point } from '../../../engine/board/grid.ts';
import { afterPop, groupsOf, largestOf, pointOfCell, type Position, survey } from './position.ts';

/** Some pops in a row: the first of them, and where they lead. */
export interface Line {
  readonly first: Point;
  readonly position: Position;
  readonly cost: number;
}

const LINES_KEPT = 4;
/** To weigh a pop is to visit every cell. This allows for every group up to about 25 by 25. */
const CELLS_A_POSITION = 200_000;

/** How many of a position's groups a bot has time to try. */
export function mostGroupsIn({ cells }: Position): number {
  return Math.floor(CELLS_A_POSITION / cells.length);
}

function groupsToTry(position: Position): number[][] {
  return largestOf(groupsOf(position), mostGroupsIn(position));
}

/** Against waves. A colour that is gone stays gone (U7), so that is worth several bubbles. */
export function costOf(position: Position): number {
  const { lone, colours, roughness } = survey(position);
  return position.bubbles + lone + 4 * colours + 1.5 * roughness;
}

function lineOf(first: Point, position: Position): Line {
  return { first, position, cost: costOf(position) };
}

/** One pop for each group tried that has a bubble old enough to be chosen. */
export function linesFrom(position: Position, fresh: readonly Point[]): Line[] {
  const isRipe = ({ x, y }: Point): boolean => !fresh.some((tile) => tile.x === x && tile.y === y);
  return groupsToTry(position).flatMap((group) => {
    const at = group.map((cell) => pointOfCell(position, cell)).find(isRipe);
    return at ? [lineOf(at, afterPop(position, group))] : [];
  });
}

export function bestLine(lines: Line[], foresight: number): Line {
  const kept = lines.sort((a, b) => a.cost - b.cost).slice(0, LINES_KEPT);
  const best = kept[0]!;
  if (foresight === 1) return best;
  const longer = kept.flatMap(({ first, position }) =>
    groupsToTry(position).map((group) => lineOf(first, afterPop(position, group))),
  );
  const further = longer.length > 0 ? bestLine(longer, foresight - 1) : best;
  return further.cost < best.cost ? further : best;
}
