import type { Course } from './course.ts';
import { FAR, Surveyor, type Distances } from './distances.ts';
import { blockedBy, type Cell } from './maze.ts';
import type { Position } from './position.ts';

/** Above this, the table would take longer to make than it could save. */
const MOST_WORK = 10_000_000;

/** Counts the pairs of boxes of which one, if it stayed, would keep the other from some target. */
export class Hotspots {
  /** At `cell * size + other`: 0, 1, or 2 if each is in the other's way. Empty in a huge maze. */
  private readonly clashes: Uint8Array;
  /** By cell: the clashes that a box there has with the surveyed boxes. */
  private readonly heat: Int32Array;

  constructor(course: Course, open: Distances) {
    const { size } = course.maze;
    const isAffordable = size * size * (course.targets.length + 8) <= MOST_WORK;
    this.clashes = isAffordable ? clashesOf(course, open) : new Uint8Array(0);
    this.heat = new Int32Array(size);
  }

  survey({ boxes, count }: Position): number {
    const { heat, clashes } = this;
    if (clashes.length === 0) return 0;
    heat.fill(0);
    for (let i = 0; i < count; i++) {
      const row = boxes[i]! * heat.length;
      for (let cell = 1; cell < heat.length; cell++) heat[cell]! += clashes[row + cell]!;
    }
    let twice = 0;
    for (let i = 0; i < count; i++) twice += heat[boxes[i]!]!;
    return twice / 2;
  }

  change(from: Cell, to: Cell): number {
    const { heat, clashes } = this;
    if (clashes.length === 0) return 0;
    return heat[to]! - clashes[from * heat.length + to]! - heat[from]!;
  }
}

function clashesOf(course: Course, open: Distances): Uint8Array {
  const { maze, isTarget, targets } = course;
  const surveyor = new Surveyor(course);
  const clashes = new Uint8Array(maze.size * maze.size);
  const reachOf = ({ steps }: Distances, cell: Cell): number => {
    let reached = 0;
    for (let i = 0; i < targets.length; i++) reached += +(steps[cell * targets.length + i] !== FAR);
    return reached;
  };
  const reach = Array.from(isTarget, (_, cell) => reachOf(open, cell));
  const cells = [...reach.keys()].filter((cell) => reach[cell]! > 0 && !isTarget[cell]);
  for (const blocker of cells) {
    const hindered = surveyor.distances(blockedBy(maze, [blocker]));
    for (const cell of cells) {
      if (cell === blocker || reachOf(hindered, cell) === reach[cell]) continue;
      clashes[blocker * maze.size + cell]!++;
      clashes[cell * maze.size + blocker]!++;
    }
  }
  return clashes;
}
