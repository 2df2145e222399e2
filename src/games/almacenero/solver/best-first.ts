import { asPushes, stepFrom } from './course.ts';
import { WALL, type Stance } from './maze.ts';
import type { Scout } from './scout.ts';
import type { Search } from './search.ts';
import { Heap } from './storage.ts';
import { NONE } from './table.ts';
import { Tree } from './tree.ts';

/** Among equal estimates, the position nearest the end goes first. */
const TIE_BREAK = 1 / 0x2_0000;

/**
 * A*, a step at a time. With a `greed` of 1 its solution has the fewest pushes; with more it trusts
 * the lower bound further, and is quicker.
 */
export function* bestFirst(scout: Scout, greed: number): Search {
  const { course, position } = scout;
  const tree = new Tree(position, course.budget);
  const open = new Heap(course.budget);

  function consider(parent: number, step: Stance, cost: number): void {
    scout.explore();
    if (tree.find(cost) !== NONE || scout.isStuck()) return;
    const left = scout.lowerBound();
    if (left === Infinity) return;
    open.push(cost + left * (greed + TIE_BREAK), tree.add(parent, step, cost));
  }

  for (const porter of scout.starts) {
    position.setUp(course.sources, porter);
    consider(NONE, WALL, 0);
  }
  while (open.length > 0) {
    const node = open.pop();
    const cost = tree.costOf(node);
    tree.load(node);
    if (tree.find(cost - 1) !== NONE) continue;
    scout.explore();
    if (scout.hasArrived()) return asPushes(course, tree.movesTo(node));
    if (scout.isFencedOut(course.step[tree.moveTo(node)]!)) continue;
    for (const step of stepsWorthTrying(scout)) {
      const to = course.step[step]!;
      tree.load(node);
      position.move(step >> 2, to * 4 + (step & 3));
      if (!course.maze.passes || position.wear(to)) consider(node, step, cost + 1);
    }
    yield;
  }
  return 'unsolvable';
}

function stepsWorthTrying(scout: Scout): Stance[] {
  const { course, position, corrals } = scout;
  const { alive } = scout.outlooks.open;
  const steps: Stance[] = [];
  corrals.narrow(position, alive);
  for (let i = 0; i < corrals.count * 4; i++) {
    const stance = corrals.boxes[i >> 2]! * 4 + (i & 3);
    if (!position.reaches(course.maze.next[stance]!)) continue;
    if (alive[stepFrom(course, position.blocked, stance)]) steps.push(stance);
  }
  return steps;
}
