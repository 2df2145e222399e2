import { createDice, randomBelow } from '../../../../../engine/board/random.ts';
import { MemoryScope, type Account, type Search } from '../budget.ts';
import type { SearchContext } from '../context.ts';
import { blockedBy, WALL, type Cell } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';
import { NONE } from '../positions/table.ts';
import { Tree } from '../positions/tree.ts';
import { clutterAt, clutterOf } from './features.ts';
import { NOVELTY_FIRST, Fess, type Space, type SearchOptions } from './fess.ts';
import { endOf, macroMoveOf, originOf, type MacroMove } from './macro-moves.ts';
import type { MoveList } from './move-list.ts';
import { Sinks, type SinkOptions } from './sinks.ts';

/** The cells that should hold boxes, stage after stage. The last stage is the targets. */
export type Plan = readonly (readonly Cell[])[];

export interface PlanOptions extends SinkOptions, Pick<SearchOptions, 'resetsWeight'> {
  /** Whether parking is tried eagerly where it tidies the floor, or only as a last resort. */
  readonly isEager: boolean;
  /** With a seed, ties between boxes are broken by chance; without, the nearest leaves first. */
  readonly seed?: number;
}

/** A plan that is not whole by then is used as far as it goes. */
const MOST_WORK = 3_000_000;
/** Marks a macro move after which the box vanishes. */
const VANISHES = 1 << 30;

const REMOVES = 1;
const CONNECTS = 2;
const UNCLUTTERS = 4;
const UNPACKS = 8;

/**
 * Finds an order in which to fill the targets, by emptying them in the opposite direction. A box
 * that gets back to a sink vanishes. One that only gets out of the way is parked, and the plan will
 * park a box there too.
 */
export function* findPlan(back: SearchContext, options: PlanOptions): Search<Plan> {
  const { budget } = back.direction;
  const memory = new MemoryScope(budget);
  const space = new PlanSpace(back, options, memory);
  const fess = new Fess(space, memory, { ...NOVELTY_FIRST, resetsWeight: options.resetsWeight });
  for (const porter of back.starts) fess.addRoot(porter);
  yield* fess.run(budget, MOST_WORK);
  memory.release();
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

/** The features of a position while the targets are being emptied. */
interface PlanFeatures {
  boxes: number;
  regions: number;
  /** Boxes still on the cells being emptied. */
  packed: number;
  clutter: number;
  /** How far the boxes are from those cells: the only one of which more is better. */
  spread: number;
}

function rankOf({ boxes, regions, packed, clutter, spread }: PlanFeatures): number {
  return (((boxes * 32 + regions) * 64 + packed) * 64 + clutter) * 2048 - spread;
}

class PlanSpace implements Space {
  readonly position: Position;
  readonly repeatPenalty = 1 << 21;
  private isEmptied = false;
  private readonly context: SearchContext;
  private readonly options: PlanOptions;
  private readonly tree: Tree;
  private readonly sinks: Sinks;
  private readonly isPacked: Uint8Array;
  private readonly tieBreaks: Uint16Array | undefined;

  constructor(context: SearchContext, options: PlanOptions, account: Account) {
    const { maze, sources } = context.direction;
    this.context = context;
    this.options = options;
    this.position = context.position;
    this.tree = new Tree(context.position, account);
    this.sinks = new Sinks(context, options);
    this.isPacked = blockedBy(maze, sources);
    const dice = options.seed === undefined ? undefined : createDice(options.seed);
    this.tieBreaks = dice && new Uint16Array(maze.size).map(() => randomBelow(dice, 512));
  }

  visit(parent: number, move: MacroMove, moveList: MoveList): number {
    const { context, tree, position } = this;
    if (parent === NONE) position.setUp(context.direction.sources, move);
    else this.play(parent, move);
    context.explore();
    if (tree.find() !== NONE) return NONE;
    const node = tree.add(parent, move);
    const moves = tree.movesTo(node);
    this.sinks.reset(moves.filter((made) => made & VANISHES).map((made) => endOf(made) >> 2));
    if (!this.sinks.canServe()) return NONE;
    if (parent !== NONE && !(move & VANISHES) && context.hasCorralDeadlock(endOf(move) >> 2))
      return NONE;
    if (position.count === 0) this.isEmptied = true;
    this.describe(moveList);
    return node;
  }

  isDone(): boolean {
    return this.isEmptied;
  }

  planFrom(node: number): Plan {
    const { position, tree } = this;
    const stages = [this.context.direction.sources];
    let lastParked = WALL;
    for (const at of node === NONE ? [] : tree.lineTo(node)) {
      const move = tree.moveTo(at);
      // Two macro moves of one box in a row make one stage.
      if (originOf(move & ~VANISHES) === lastParked) stages.pop();
      lastParked = move & VANISHES ? WALL : endOf(move) >> 2;
      tree.load(at);
      stages.push(position.listBoxes());
    }
    return stages.reverse();
  }

  private play(parent: number, move: MacroMove): void {
    this.tree.load(parent);
    this.position.move(originOf(move & ~VANISHES), endOf(move));
    if (move & VANISHES) this.position.remove(endOf(move) >> 2);
  }

  /** Where a box can vanish, nothing else is listed: one box fewer never does harm. */
  private describe(moveList: MoveList): void {
    const { position, context } = this;
    const boxes = position.listBoxes();
    const here: PlanFeatures = {
      boxes: boxes.length,
      regions: 1 + position.otherRegions().length,
      packed: position.countOn(this.isPacked),
      clutter: clutterOf(position),
      spread: boxes.reduce((sum, box) => sum + this.sinks.remoteness[box]!, 0),
    };
    moveList.rank = rankOf(here);
    moveList.features = (here.boxes * 0x2000 + here.packed) * 0x100 + here.regions;
    const first = moveList.length;
    let canRemove = false;
    for (const box of boxes) {
      context.macroMoves.list(position, box, context.reachabilities.open.alive);
      if (context.macroMoves.count === 0) continue;
      const exit = this.sinks.exitOf(box);
      if (exit !== undefined) {
        if (!canRemove) moveList.length = first;
        canRemove = true;
        moveList.add(macroMoveOf(box, exit) | VANISHES, this.rankOfExit(here, box, exit), REMOVES);
      } else if (!canRemove) this.addParking(here, box, moveList);
    }
  }

  private without(here: PlanFeatures, box: Cell): PlanFeatures {
    const { maze, blocked } = this.position;
    return {
      boxes: here.boxes - 1,
      regions: here.regions - this.context.macroMoves.cuts.pieces[box]!,
      packed: here.packed - this.isPacked[box]!,
      clutter: here.clutter - clutterAt(maze, blocked, box),
      spread: here.spread - this.sinks.remoteness[box]!,
    };
  }

  /** Parked boxes leave first; then those whose going opens the floor most. */
  private rankOfExit(here: PlanFeatures, box: Cell, exit: number): number {
    const { boxes, regions, clutter } = this.without(here, box);
    const delay = this.tieBreaks?.[box] ?? this.context.macroMoves.stepsTo(exit).length;
    return (((boxes * 32 + this.isPacked[box]!) * 64 + regions) * 64 + clutter) * 2048 + delay;
  }

  private addParking(here: PlanFeatures, box: Cell, moveList: MoveList): void {
    const { macroMoves } = this.context;
    const { maze, blocked } = this.position;
    const rest = this.without(here, box);
    const there = { ...here };
    blocked[box] = 0;
    for (let i = 1; i <= macroMoves.count; i++) {
      const to = macroMoves.ends[i]! >> 2;
      there.regions = rest.regions + macroMoves.cuts.pieces[to]!;
      there.packed = rest.packed + this.isPacked[to]!;
      there.clutter = rest.clutter + clutterAt(maze, blocked, to);
      there.spread = rest.spread + this.sinks.remoteness[to]!;
      const advice = this.options.isEager ? adviceOn(here, there) : 0;
      moveList.add(macroMoveOf(box, macroMoves.ends[i]!), rankOf(there), advice);
    }
    blocked[box] = 1;
    this.context.direction.budget.spend(4 * macroMoves.count);
  }
}

function adviceOn(here: PlanFeatures, there: PlanFeatures): number {
  let advice = there.regions < here.regions ? CONNECTS : 0;
  if (there.clutter < here.clutter) advice |= UNCLUTTERS;
  if (there.packed < here.packed && there.regions <= here.regions) advice |= UNPACKS;
  return advice;
}
