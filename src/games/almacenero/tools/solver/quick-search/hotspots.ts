import type { SearchDirection } from '../positions/direction.ts';
import { FAR, DistanceFinder, type Distances } from '../positions/distances.ts';
import { blockedBy, type Cell } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';

/** Above this, the table would take longer to make than it could save. */
const MOST_WORK = 10_000_000;

/** Counts the pairs of boxes of which one, if it stayed, would keep the other from some target. */
export class Hotspots {
  /** At `cell * size + other`: 0, 1, or 2 if each is in the other's way. Empty in a huge maze. */
  private readonly clashes: Uint8Array;
  /** By cell: the clashes that a box there has with the evaluated boxes. */
  private readonly clashesAt: Int32Array;

  constructor(direction: SearchDirection, open: Distances) {
    const { size } = direction.maze;
    const isAffordable = size * size * (direction.targets.length + 8) <= MOST_WORK;
    this.clashes = isAffordable ? clashesOf(direction, open) : new Uint8Array(0);
    this.clashesAt = new Int32Array(size);
  }

  evaluate({ boxes, count }: Position): number {
    const { clashesAt, clashes } = this;
    if (clashes.length === 0) return 0;
    clashesAt.fill(0);
    for (let i = 0; i < count; i++) {
      const row = boxes[i]! * clashesAt.length;
      for (let cell = 1; cell < clashesAt.length; cell++) clashesAt[cell]! += clashes[row + cell]!;
    }
    let twice = 0;
    for (let i = 0; i < count; i++) twice += clashesAt[boxes[i]!]!;
    return twice / 2;
  }

  change(from: Cell, to: Cell): number {
    const { clashesAt, clashes } = this;
    if (clashes.length === 0) return 0;
    return clashesAt[to]! - clashes[from * clashesAt.length + to]! - clashesAt[from]!;
  }
}

function clashesOf(direction: SearchDirection, open: Distances): Uint8Array {
  const { maze, isTarget, targets } = direction;
  const finder = new DistanceFinder(direction);
  const clashes = new Uint8Array(maze.size * maze.size);
  const reachOf = ({ steps }: Distances, cell: Cell): number => {
    let reached = 0;
    for (let i = 0; i < targets.length; i++) reached += +(steps[cell * targets.length + i] !== FAR);
    return reached;
  };
  const reach = Array.from(isTarget, (_, cell) => reachOf(open, cell));
  const cells = [...reach.keys()].filter((cell) => reach[cell]! > 0 && !isTarget[cell]);
  for (const blocker of cells) {
    const hindered = finder.distances(blockedBy(maze, [blocker]));
    for (const cell of cells) {
      if (cell === blocker || reachOf(hindered, cell) === reach[cell]) continue;
      clashes[blocker * maze.size + cell]!++;
      clashes[cell * maze.size + blocker]!++;
    }
  }
  return clashes;
}
