import { asPushes, stepFrom } from '../positions/direction.ts';
import { WALL, type BoxSide } from '../positions/maze.ts';
import type { SearchContext } from '../context.ts';
import type { Search } from '../budget.ts';
import { Heap } from '../positions/storage.ts';
import { NONE } from '../positions/table.ts';
import { Tree } from '../positions/tree.ts';

/** Among equal estimates, the position nearest the end goes first. */
const TIE_BREAK = 1 / 0x2_0000;

/**
 * A*, a step at a time. With a `greed` of 1 its solution has the fewest pushes; with more it trusts
 * the lower bound further, and is quicker.
 */
export function* bestFirst(context: SearchContext, greed: number): Search {
  const { direction, position } = context;
  const tree = new Tree(position, direction.budget);
  const open = new Heap(direction.budget);

  function consider(parent: number, step: BoxSide, cost: number): void {
    context.explore();
    if (tree.find(cost) !== NONE || context.hasFreezeDeadlock()) return;
    const left = context.lowerBound();
    if (left === Infinity) return;
    open.push(cost + left * (greed + TIE_BREAK), tree.add(parent, step, cost));
  }

  for (const porter of context.starts) {
    position.setUp(direction.sources, porter);
    consider(NONE, WALL, 0);
  }
  while (open.length > 0) {
    const node = open.pop();
    const cost = tree.costOf(node);
    tree.load(node);
    if (tree.find(cost - 1) !== NONE) continue;
    context.explore();
    if (context.isSolved()) return asPushes(direction, tree.movesTo(node));
    if (context.hasCorralDeadlock(direction.step[tree.moveTo(node)]!)) continue;
    for (const step of stepsWorthTrying(context)) {
      const to = direction.step[step]!;
      tree.load(node);
      position.move(step >> 2, to * 4 + (step & 3));
      if (!direction.maze.passes || position.wear(to)) consider(node, step, cost + 1);
    }
    yield;
  }
  return 'unsolvable';
}

function stepsWorthTrying(context: SearchContext): BoxSide[] {
  const { direction, position, corrals } = context;
  const { alive } = context.reachabilities.open;
  const steps: BoxSide[] = [];
  corrals.narrow(position, alive);
  for (let i = 0; i < corrals.count * 4; i++) {
    const boxSide = corrals.boxes[i >> 2]! * 4 + (i & 3);
    if (!position.reaches(direction.maze.next[boxSide]!)) continue;
    if (alive[stepFrom(direction, position.blocked, boxSide)]) steps.push(boxSide);
  }
  return steps;
}
