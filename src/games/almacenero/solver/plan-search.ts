import { reversed } from './course.ts';
import { FAR, Surveyor } from './distances.ts';
import { clutterAt, clutterOf } from './features.ts';
import { Fess, type Offer, type Space } from './fess.ts';
import { endOf, haulOf, originOf } from './hauls.ts';
import { Matching } from './matching.ts';
import { blockedBy, type Cell } from './maze.ts';
import type { Scout } from './scout.ts';
import type { Search } from './search.ts';
import { NONE } from './table.ts';
import { Tree } from './tree.ts';

/** The cells that should hold boxes, stage after stage. The last stage is the targets. */
export type Plan = readonly (readonly Cell[])[];

export interface PlanStyle {
  /** The part of the starting cells, the farthest first, at which a box may vanish. */
  readonly sinkShare: number;
  /** Whether each starting cell takes one box only. */
  readonly usesUp: boolean;
  readonly work: number;
}

/** Marks a haul after which the box vanishes. */
const VANISHES = 1 << 30;

const REMOVES = 1;
const CONNECTS = 2;
const UNCLUTTERS = 4;
const UNPACKS = 8;

/**
 * Finds an order in which to fill the targets, by emptying them along the opposite course. A box
 * that gets back to a distant starting cell vanishes. One that only gets out of the way is parked,
 * and the plan will park a box there too.
 */
export function* findPlan(back: Scout, style: PlanStyle): Search<Plan> {
  const { budget } = back.course;
  const space = new PlanSpace(back, style);
  const fess = new Fess(space, budget);
  for (const porter of back.starts) fess.plant(porter);
  for (let used = 0; used < style.work && !space.isFinished;) {
    const before = budget.work;
    if (!fess.advance()) break;
    used += budget.work - before;
    yield;
  }
  return space.planFrom(fess.best);
}

class PlanSpace implements Space {
  isFinished = false;
  private readonly scout: Scout;
  private readonly style: PlanStyle;
  private readonly tree: Tree;
  private readonly matching: Matching;
  private readonly isSource: Uint8Array;
  /** By cell: the steps from the nearest source. */
  private readonly remoteness: Uint16Array;
  /** The starting cells' places in `targets`, farthest first. */
  private readonly sinks: readonly number[];
  private readonly taken: Uint8Array;
  private readonly isSink: Uint8Array;

  constructor(scout: Scout, style: PlanStyle) {
    const { course, position } = scout;
    this.scout = scout;
    this.style = style;
    this.tree = new Tree(position, course.budget);
    this.matching = new Matching(course.targets.length, course.budget);
    this.isSource = new Uint8Array(course.maze.size);
    for (const cell of course.sources) this.isSource[cell] = 1;
    this.remoteness = remotenessOf(scout);
    const far = (sink: number): number => this.remoteness[course.targets[sink]!]!;
    this.sinks = [...course.targets.keys()].sort((a, b) => far(b) - far(a));
    this.taken = new Uint8Array(course.targets.length);
    this.isSink = new Uint8Array(course.maze.size);
  }

  visit(parent: number, move: number, offer: Offer): number {
    const { scout, tree } = this;
    const { position, course } = scout;
    if (parent === NONE) position.setUp(course.sources, move);
    else {
      tree.load(parent);
      position.move(originOf(move & ~VANISHES), endOf(move));
      if (move & VANISHES) position.remove(endOf(move) >> 2);
    }
    scout.explore();
    if (tree.find() !== NONE) return NONE;
    this.markSinks(parent, move);
    if (!this.matching.exists(position, scout.outlooks.open.steps, this.taken)) return NONE;
    const node = tree.add(parent, move);
    if (parent !== NONE && !(move & VANISHES) && scout.isFencedOut(endOf(move) >> 2)) return NONE;
    if (position.count === 0) this.isFinished = true;
    this.offerHauls(offer);
    return node;
  }

  planFrom(node: number): Plan {
    const { position, course } = this.scout;
    const line = node === NONE ? [] : this.tree.lineTo(node);
    const stages: (readonly Cell[])[] = [course.sources];
    let lastEnd = NONE;
    for (const at of line) {
      const move = this.tree.moveTo(at);
      // Two hauls of one box in a row are one stage.
      if (originOf(move & ~VANISHES) === lastEnd) stages.pop();
      lastEnd = move & VANISHES ? NONE : endOf(move) >> 2;
      this.tree.load(at);
      stages.push([...position.boxes.subarray(0, position.count)]);
    }
    return stages.reverse();
  }

  private markSinks(parent: number, move: number): void {
    const { tree, taken, style } = this;
    const { targets } = this.scout.course;
    taken.fill(0);
    if (style.usesUp && parent !== NONE) {
      for (const made of [...tree.lineTo(parent).map(tree.moveTo, tree), move]) {
        if (made & VANISHES) taken[targets.indexOf(endOf(made) >> 2)] = 1;
      }
    }
    const open = this.sinks.filter((sink) => !taken[sink]);
    this.isSink.fill(0);
    for (const sink of open.slice(0, Math.ceil(open.length * style.sinkShare))) {
      this.isSink[targets[sink]!] = 1;
    }
  }

  private offerHauls(offer: Offer): void {
    const { position, hauls, outlooks } = this.scout;
    const { blocked, maze, count } = position;
    const { isSource, remoteness } = this;
    const regions = 1 + position.otherRegions().length;
    const clutter = clutterOf(position);
    const packed = position.countOn(isSource);
    let spread = 0;
    for (let i = 0; i < count; i++) spread += remoteness[position.boxes[i]!]!;
    offer.rank = rank(count, regions, packed, clutter, spread);
    offer.features = (count * 0x2000 + packed) * 0x100 + regions;
    const first = offer.length;
    let canRemove = false;
    for (let i = 0; i < count; i++) {
      const box = position.boxes[i]!;
      hauls.list(position, box, outlooks.open.alive);
      if (hauls.count === 0) continue;
      const { pieces } = hauls.cuts;
      blocked[box] = 0;
      const regionsWithout = regions - pieces[box]!;
      const clutterWithout = clutter - clutterAt(maze, blocked, box);
      const packedWithout = packed - isSource[box]!;
      let exit = 0;
      let nearest = 0;
      for (let j = 1; j <= hauls.count; j++) {
        const to = hauls.ends[j]! >> 2;
        if (!this.isSink[to] || to === box) continue;
        if (!nearest) nearest = j;
        if (!exit || remoteness[to]! > remoteness[hauls.ends[exit]! >> 2]!) exit = j;
      }
      if (exit) {
        if (!canRemove) offer.length = first;
        canRemove = true;
        const length = hauls.stepsTo(hauls.ends[exit]!).length;
        offer.add(
          haulOf(box, hauls.ends[exit]!) | VANISHES,
          rank(count - 1, isSource[box]!, regionsWithout + 1, clutterWithout, -length),
          REMOVES,
        );
      }
      for (let j = 1; j <= hauls.count && !canRemove; j++) {
        const to = hauls.ends[j]! >> 2;
        const r = regionsWithout + pieces[to]!;
        const c = clutterWithout + clutterAt(maze, blocked, to);
        const p = packedWithout + isSource[to]!;
        const advice =
          (r < regions ? CONNECTS : 0) |
          (c < clutter ? UNCLUTTERS : 0) |
          (p < packed && r <= regions ? UNPACKS : 0);
        offer.add(
          haulOf(box, hauls.ends[j]!),
          rank(count, r, p, c, spread - remoteness[box]! + remoteness[to]!),
          advice,
        );
      }
      blocked[box] = 1;
    }
  }
}

function rank(
  count: number,
  regions: number,
  packed: number,
  clutter: number,
  spread: number,
): number {
  return (((count * 32 + regions) * 64 + packed) * 64 + clutter) * 2048 + 1024 - spread;
}

function remotenessOf({ course }: Scout): Uint16Array {
  const surveyor = new Surveyor(reversed(course));
  surveyor.raise(blockedBy(course.maze, []));
  surveyor.measure(course.sources);
  return surveyor.nearest.map((steps) => (steps === FAR ? 0 : steps));
}
