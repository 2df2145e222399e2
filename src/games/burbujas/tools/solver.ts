import type { Point } from '../../../engine/board/grid.ts';
import {
  afterPop,
  groupsOf,
  largestOf,
  pointOfCell,
  type Position,
  survey,
  type Survey,
} from './position.ts';

/** `unknown`: the search left some positions out, and `pops` only leads to the best that it saw. */
export interface Finding {
  readonly verdict: 'solvable' | 'unsolvable' | 'unknown';
  readonly pops: Point[];
}

interface Node {
  readonly position: Position;
  readonly cost: number;
  readonly parent?: Node;
  readonly cell?: number;
}

function costOf({ lone, patches, unpaired, roughness }: Survey): number {
  return lone + 0.5 * patches + 1.5 * unpaired + 0.7 * roughness;
}

/**
 * Looks for pops that empty a board without waves, keeping `breadth` positions at each depth and
 * trying `mostGroups` in each. `shouldStop` is told how many positions have been weighed.
 */
export function solve(
  position: Position,
  breadth: number,
  shouldStop: (weighed: number) => boolean,
  mostGroups = Infinity,
): Finding {
  let beam: Node[] = [{ position, cost: 0 }];
  let isComplete = mostGroups >= position.bubbles / 2;
  let weighed = 0;
  while (!shouldStop(weighed)) {
    const { nodes: next, tried } = successors(beam, mostGroups);
    weighed += tried;
    const emptied = next.find((node) => node.position.bubbles === 0);
    if (emptied) return { verdict: 'solvable', pops: popsTo(emptied) };
    if (next.length === 0 && isComplete) return { verdict: 'unsolvable', pops: [] };
    if (next.length === 0) break;
    isComplete &&= next.length <= breadth;
    beam = next.sort((a, b) => a.cost - b.cost).slice(0, breadth);
  }
  return { verdict: 'unknown', pops: popsTo(beam[0]!) };
}

/** Each position one pop away, once, but for those with a bubble that can never burst. */
function successors(beam: readonly Node[], mostGroups: number): { nodes: Node[]; tried: number } {
  const seen = new Set<number>();
  const nodes: Node[] = [];
  let tried = 0;
  for (const parent of beam) {
    for (const group of largestOf(groupsOf(parent.position), mostGroups)) {
      tried++;
      const position = afterPop(parent.position, group);
      const found = survey(position);
      if (found.stranded > 0 || seen.has(found.key)) continue;
      seen.add(found.key);
      nodes.push({ position, cost: costOf(found), parent, cell: group[0]! });
    }
  }
  return { nodes, tried };
}

function popsTo(last: Node): Point[] {
  const pops: Point[] = [];
  for (let node = last; node.parent; node = node.parent) {
    pops.unshift(pointOfCell(node.position, node.cell!));
  }
  return pops;
}
