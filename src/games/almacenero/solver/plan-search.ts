import { createDice, randomBelow } from '../../../engine/random.ts';
import { Loan, type Account } from './budget.ts';
import { clutterAt, clutterOf } from './features.ts';
import { CURIOUS, Fess, type Space, type Temper } from './fess.ts';
import { endOf, haulOf, originOf, type Haul } from './hauls.ts';
import { blockedBy, WALL, type Cell } from './maze.ts';
import type { Offer } from './offer.ts';
import type { Position } from './position.ts';
import type { Scout } from './scout.ts';
import type { Search } from './search.ts';
import { Sinks, type SinkStyle } from './sinks.ts';
import { NONE } from './table.ts';
import { Tree } from './tree.ts';

/** The cells that should hold boxes, stage after stage. The last stage is the targets. */
export type Plan = readonly (readonly Cell[])[];

export interface PlanStyle extends SinkStyle, Pick<Temper, 'forgives'> {
  /** Whether parking is tried eagerly where it tidies the floor, or only as a last resort. */
  readonly isEager: boolean;
  /** With a seed, ties between boxes are broken by chance; without, the nearest leaves first. */
  readonly seed?: number;
}

/** A plan that is not whole by then is used as far as it goes. */
const MOST_WORK = 3_000_000;
/** Marks a haul after which the box vanishes. */
const VANISHES = 1 << 30;

const REMOVES = 1;
const CONNECTS = 2;
const UNCLUTTERS = 4;
const UNPACKS = 8;

/**
 * Finds an order in which to fill the targets, by emptying them along the opposite course. A box
 * that gets back to a sink vanishes. One that only gets out of the way is parked, and the plan will
 * park a box there too.
 */
export function* findPlan(back: Scout, style: PlanStyle): Search<Plan> {
  const { budget } = back.course;
  const loan = new Loan(budget);
  const space = new PlanSpace(back, style, loan);
  const fess = new Fess(space, loan, { ...CURIOUS, forgives: style.forgives });
  for (const porter of back.starts) fess.plant(porter);
  yield* fess.run(budget, MOST_WORK);
  loan.repay();
  return space.planFrom(fess.best);
}

/** The same order of filling, with no say in where boxes wait. */
export function withoutParking(plan: Plan): Plan {
  const stages = [plan.at(-1)!];
  for (const stage of plan.toReversed()) {
    const held = new Set(stage);
    const settled = stages.at(-1)!.filter((cell) => held.has(cell));
    if (settled.length < stages.at(-1)!.length) stages.push(settled);
  }
  return stages.reverse();
}

/** How a position stands while the targets are being emptied. */
interface Standing {
  boxes: number;
  regions: number;
  /** Boxes still on the cells being emptied. */
  packed: number;
  clutter: number;
  /** How far the boxes are from those cells: the only one of which more is better. */
  spread: number;
}

function rankOf({ boxes, regions, packed, clutter, spread }: Standing): number {
  return (((boxes * 32 + regions) * 64 + packed) * 64 + clutter) * 2048 - spread;
}

class PlanSpace implements Space {
  readonly position: Position;
  readonly repeatPenalty = 1 << 21;
  private isEmptied = false;
  private readonly scout: Scout;
  private readonly style: PlanStyle;
  private readonly tree: Tree;
  private readonly sinks: Sinks;
  private readonly isPacked: Uint8Array;
  private readonly luck: Uint16Array | undefined;

  constructor(scout: Scout, style: PlanStyle, account: Account) {
    const { maze, sources } = scout.course;
    this.scout = scout;
    this.style = style;
    this.position = scout.position;
    this.tree = new Tree(scout.position, account);
    this.sinks = new Sinks(scout, style);
    this.isPacked = blockedBy(maze, sources);
    const dice = style.seed === undefined ? undefined : createDice(style.seed);
    this.luck = dice && new Uint16Array(maze.size).map(() => randomBelow(dice, 512));
  }

  visit(parent: number, move: Haul, offer: Offer): number {
    const { scout, tree, position } = this;
    if (parent === NONE) position.setUp(scout.course.sources, move);
    else this.play(parent, move);
    scout.explore();
    if (tree.find() !== NONE) return NONE;
    const node = tree.add(parent, move);
    const moves = tree.movesTo(node);
    this.sinks.reset(moves.filter((made) => made & VANISHES).map((made) => endOf(made) >> 2));
    if (!this.sinks.canServe()) return NONE;
    if (parent !== NONE && !(move & VANISHES) && scout.isFencedOut(endOf(move) >> 2)) return NONE;
    if (position.count === 0) this.isEmptied = true;
    this.describe(offer);
    return node;
  }

  isDone(): boolean {
    return this.isEmptied;
  }

  planFrom(node: number): Plan {
    const { position, tree } = this;
    const stages = [this.scout.course.sources];
    let lastParked = WALL;
    for (const at of node === NONE ? [] : tree.lineTo(node)) {
      const move = tree.moveTo(at);
      // Two hauls of one box in a row make one stage.
      if (originOf(move & ~VANISHES) === lastParked) stages.pop();
      lastParked = move & VANISHES ? WALL : endOf(move) >> 2;
      tree.load(at);
      stages.push(position.listBoxes());
    }
    return stages.reverse();
  }

  private play(parent: number, move: Haul): void {
    this.tree.load(parent);
    this.position.move(originOf(move & ~VANISHES), endOf(move));
    if (move & VANISHES) this.position.remove(endOf(move) >> 2);
  }

  /** Where a box can vanish, nothing else is offered: one box fewer never does harm. */
  private describe(offer: Offer): void {
    const { position, scout } = this;
    const boxes = position.listBoxes();
    const here: Standing = {
      boxes: boxes.length,
      regions: 1 + position.otherRegions().length,
      packed: position.countOn(this.isPacked),
      clutter: clutterOf(position),
      spread: boxes.reduce((sum, box) => sum + this.sinks.remoteness[box]!, 0),
    };
    offer.rank = rankOf(here);
    offer.features = (here.boxes * 0x2000 + here.packed) * 0x100 + here.regions;
    const first = offer.length;
    let canRemove = false;
    for (const box of boxes) {
      scout.hauls.list(position, box, scout.outlooks.open.alive);
      if (scout.hauls.count === 0) continue;
      const exit = this.sinks.exitOf(box);
      if (exit !== undefined) {
        if (!canRemove) offer.length = first;
        canRemove = true;
        offer.add(haulOf(box, exit) | VANISHES, this.rankOfExit(here, box, exit), REMOVES);
      } else if (!canRemove) this.offerParking(here, box, offer);
    }
  }

  private without(here: Standing, box: Cell): Standing {
    const { maze, blocked } = this.position;
    return {
      boxes: here.boxes - 1,
      regions: here.regions - this.scout.hauls.cuts.pieces[box]!,
      packed: here.packed - this.isPacked[box]!,
      clutter: here.clutter - clutterAt(maze, blocked, box),
      spread: here.spread - this.sinks.remoteness[box]!,
    };
  }

  /** Parked boxes leave first; then those whose going opens the floor most. */
  private rankOfExit(here: Standing, box: Cell, exit: number): number {
    const { boxes, regions, clutter } = this.without(here, box);
    const delay = this.luck?.[box] ?? this.scout.hauls.stepsTo(exit).length;
    return (((boxes * 32 + this.isPacked[box]!) * 64 + regions) * 64 + clutter) * 2048 + delay;
  }

  private offerParking(here: Standing, box: Cell, offer: Offer): void {
    const { hauls } = this.scout;
    const { maze, blocked } = this.position;
    const rest = this.without(here, box);
    const there = { ...here };
    blocked[box] = 0;
    for (let i = 1; i <= hauls.count; i++) {
      const to = hauls.ends[i]! >> 2;
      there.regions = rest.regions + hauls.cuts.pieces[to]!;
      there.packed = rest.packed + this.isPacked[to]!;
      there.clutter = rest.clutter + clutterAt(maze, blocked, to);
      there.spread = rest.spread + this.sinks.remoteness[to]!;
      const advice = this.style.isEager ? adviceOn(here, there) : 0;
      offer.add(haulOf(box, hauls.ends[i]!), rankOf(there), advice);
    }
    blocked[box] = 1;
    this.scout.course.budget.spend(4 * hauls.count);
  }
}

function adviceOn(here: Standing, there: Standing): number {
  let advice = there.regions < here.regions ? CONNECTS : 0;
  if (there.clutter < here.clutter) advice |= UNCLUTTERS;
  if (there.packed < here.packed && there.regions <= here.regions) advice |= UNPACKS;
  return advice;
}
