import { adviceOn, Clearer, EXPLORES, FORCED, isHarmless, PACKS } from './advisors.ts';
import type { Account } from '../budget.ts';
import { asPushes } from '../positions/direction.ts';
import { clutterAt, clutterOf, Features, type Guide } from './features.ts';
import type { Space } from './fess.ts';
import { endOf, macroMoveOf, originOf, type MacroMove } from './macro-moves.ts';
import { WALL, type Cell, type BoxSide } from '../positions/maze.ts';
import type { MoveList } from './move-list.ts';
import type { Position } from '../positions/position.ts';
import type { SearchContext } from '../context.ts';
import { NONE } from '../positions/table.ts';
import { Tree } from '../positions/tree.ts';

/**
 * With this many macro moves listed and a good one among them, other boxes get single steps only.
 */
const PLENTY = 3000;

/** The whole level, a macro move at a time, as FESS sees it. */
export class LevelSpace implements Space {
  readonly position: Position;
  readonly repeatPenalty: number;
  private arrival = NONE;
  private readonly context: SearchContext;
  private readonly guide: Guide;
  private readonly tree: Tree;
  private readonly here = new Features();
  private readonly there = new Features();
  private clearers: Clearer[] = [];
  private canPack = false;

  constructor(context: SearchContext, guide: Guide, account: Account) {
    this.context = context;
    this.guide = guide;
    this.position = context.position;
    this.repeatPenalty = guide.repeatPenalty;
    this.tree = new Tree(context.position, account);
  }

  visit(parent: number, move: MacroMove, moveList: MoveList): number {
    const { context, tree } = this;
    if (parent === NONE) context.position.setUp(context.direction.sources, move);
    else if (!this.play(parent, move)) return NONE;
    context.explore();
    if (tree.find() !== NONE) return NONE;
    const node = tree.add(parent, move);
    if (context.isSolved()) this.arrival = node;
    if (context.hasFreezeDeadlock() || context.hasMatchingDeadlock()) return NONE;
    if (parent !== NONE && context.hasCorralDeadlock(endOf(move) >> 2)) return NONE;
    this.describe(moveList);
    this.addMacroMoves(moveList);
    return node;
  }

  isDone(): boolean {
    return this.arrival !== NONE;
  }

  /** The pushes that win, once it is done. */
  solution(): BoxSide[] {
    const { tree } = this;
    const steps = tree
      .lineTo(this.arrival)
      .flatMap((at) => this.stepsOf(tree.parentOf(at), tree.moveTo(at)));
    return asPushes(this.context.direction, steps);
  }

  /** False, if the macro move passes over a cell more often than the floor can bear. */
  private play(parent: number, macroMove: MacroMove): boolean {
    const { position, direction } = this.context;
    if (!direction.maze.passes) this.tree.load(parent);
    else if (
      !this.stepsOf(parent, macroMove).every((step) => position.wear(direction.step[step]!))
    ) {
      return false;
    }
    position.move(originOf(macroMove), endOf(macroMove));
    return true;
  }

  /** Leaves the position at the parent. */
  private stepsOf(parent: number, macroMove: MacroMove): BoxSide[] {
    const { context } = this;
    this.tree.load(parent);
    context.explore();
    context.hasFreezeDeadlock();
    context.macroMoves.list(context.position, originOf(macroMove), this.usableBoxSides());
    return context.macroMoves.stepsTo(endOf(macroMove));
  }

  private usableBoxSides(): Uint8Array {
    const { position, direction, reachability } = this.context;
    if (!direction.maze.passes) return reachability.alive;
    const usable = reachability.alive.slice();
    for (let cell = 1; cell < direction.maze.size; cell++) {
      if (position.passesLeft(cell) === 0) usable.fill(0, cell * 4, cell * 4 + 4);
    }
    return usable;
  }

  private describe(moveList: MoveList): void {
    const { here, guide } = this;
    const { position } = this.context;
    here.regions = 1 + (position.hasCorral() ? position.otherRegions().length : 0);
    here.clutter = clutterOf(position);
    guide.evaluate(here);
    moveList.rank = guide.rank(here);
    moveList.features = (here.left * 0x100 + here.regions) * 0x100 + here.outOfPlan;
  }

  private addMacroMoves(moveList: MoveList): void {
    const { position, corrals, macroMoves, reachability } = this.context;
    const usable = this.usableBoxSides();
    const isForced = corrals.narrow(position, reachability.alive);
    this.clearers = this.guide.placesToClear(this.here).map((place) => new Clearer(place));
    this.canPack = false;
    const first = moveList.length;
    for (let i = 0; i < corrals.count; i++) {
      const box = corrals.boxes[i]!;
      if (this.canPack && moveList.length - first > PLENTY) {
        for (const end of macroMoves.firstSteps(position, box, usable)) {
          moveList.add(macroMoveOf(box, end), moveList.rank, 0);
        }
        continue;
      }
      macroMoves.list(position, box, usable);
      if (macroMoves.count > 0) this.addMovesOfBox(box, isForced ? FORCED : 0, moveList);
    }
    for (const clearer of this.clearers) clearer.advise(moveList);
  }

  private addMovesOfBox(box: Cell, commonAdvice: number, moveList: MoveList): void {
    const { here, there, guide } = this;
    const { macroMoves, position, direction } = this.context;
    const { blocked, maze } = position;
    const { pieces } = macroMoves.cuts;
    const behind = this.shutOffBeside(box);
    blocked[box] = 0;
    const regions = here.regions - pieces[box]!;
    const clutter = here.clutter - clutterAt(maze, blocked, box);
    guide.lift(box);
    for (let i = 1; i <= macroMoves.count; i++) {
      const end = macroMoves.ends[i]!;
      const to = end >> 2;
      there.regions = regions + pieces[to]!;
      there.clutter = clutter + clutterAt(maze, blocked, to);
      guide.rate(to, there);
      let advice = commonAdvice | adviceOn(here, there);
      if (behind !== WALL && there.left <= here.left && macroMoves.cuts.leadsTo(end, behind)) {
        advice |= EXPLORES;
      }
      if (advice & PACKS && there.regions <= here.regions) this.canPack = true;
      if (isHarmless(here, there)) {
        for (const clearer of this.clearers) clearer.consider(moveList.length, box, to);
      }
      moveList.add(macroMoveOf(box, end), guide.rank(there), advice & ~guide.ignoredAdvisors);
    }
    blocked[box] = 1;
    direction.budget.spend(6 * macroMoves.count);
  }

  private shutOffBeside(box: Cell): Cell {
    const { position } = this.context;
    for (let boxSide = box * 4; boxSide < box * 4 + 4; boxSide++) {
      if (position.isShutOff(position.maze.next[boxSide]!)) return position.maze.next[boxSide]!;
    }
    return WALL;
  }
}
