import { Assignment } from './fewest-pushes/assignment.ts';
import { CorralSearch } from './deadlocks/corral-search.ts';
import { Corrals } from './deadlocks/corrals.ts';
import { isVast, reversed, type SearchDirection } from './positions/direction.ts';
import { FAR } from './positions/distances.ts';
import { Freeze } from './deadlocks/freeze.ts';
import { MacroMoves } from './quick-search/macro-moves.ts';
import { Hotspots } from './quick-search/hotspots.ts';
import { Matching } from './deadlocks/matching.ts';
import type { Cell } from './positions/maze.ts';
import { endingRegions, ReachabilityCache, type Reachability } from './deadlocks/reachability.ts';
import { Position } from './positions/position.ts';
import { WearFlow } from './deadlocks/flow.ts';

/**
 * The present position in one direction, with everything that can be said of it. All searches in
 * that direction share it, and so what it has learnt. Each test for a deadlock is a proof, never a
 * guess.
 */
export class SearchContext {
  readonly direction: SearchDirection;
  readonly position: Position;
  readonly macroMoves: MacroMoves;
  readonly corrals: Corrals;
  readonly assignment: Assignment;
  readonly reachabilities: ReachabilityCache;
  /** That of the position last given to `hasFreezeDeadlock`. */
  reachability: Reachability;
  /** A cell of each region in which the porter may start. */
  readonly starts: readonly Cell[];
  private readonly freeze: Freeze;
  private readonly matching: Matching;
  private readonly corralSearch: CorralSearch;
  private readonly flow: WearFlow | undefined;
  private knownHotspots: Hotspots | undefined;

  constructor(direction: SearchDirection) {
    this.direction = direction;
    this.position = new Position(direction.maze);
    this.macroMoves = new MacroMoves(direction);
    this.corrals = new Corrals(direction);
    this.assignment = new Assignment(direction);
    this.reachabilities = new ReachabilityCache(direction);
    this.reachability = this.reachabilities.open;
    this.starts = endingRegions(reversed(direction), this.position);
    this.freeze = new Freeze(direction, this.reachability.alive);
    this.matching = new Matching(direction.targets.length, direction.budget);
    this.corralSearch = new CorralSearch(direction, this.reachability.alive);
    this.flow = direction.maze.passes && !isVast(direction) ? new WearFlow(direction) : undefined;
  }

  /** Made when first needed: an easy level is solved sooner. */
  hotspots(): Hotspots {
    return (this.knownHotspots ??= new Hotspots(this.direction, this.reachabilities.open));
  }

  explore(): void {
    this.position.explore();
    this.direction.budget.spend(this.position.room + this.position.count + 20);
  }

  /** The position must be explored. */
  isSolved(): boolean {
    const { position, direction } = this;
    if (position.countOn(direction.isTarget) < position.count) return false;
    return !direction.pulls || position.reaches(direction.maze.porter);
  }

  /** Whether frozen boxes have lost the position. Comes before the tests below. */
  hasFreezeDeadlock(): boolean {
    if (this.freeze.isDeadlock(this.position)) return true;
    this.reachability = this.reachabilities.after(this.freeze);
    return !this.reachability.unfillable.some(this.areAllHeld);
  }

  /** Whether the boxes cannot be shared out among the targets. */
  hasMatchingDeadlock(): boolean {
    const { position, reachability } = this;
    if (!this.matching.exists(position, reachability.steps)) return true;
    return this.flow?.cost(position, reachability.alive) === Infinity;
  }

  /** Whether a corral beside this box can never be opened. */
  hasCorralDeadlock(box: Cell): boolean {
    return this.corralSearch.isDeadlock(this.position, box);
  }

  /**
   * No solution has fewer steps than this. `Infinity`, where `hasMatchingDeadlock` would be true.
   */
  lowerBound(): number {
    const { position, reachability } = this;
    const steps = this.assignment.cost(position, reachability.steps);
    if (steps >= FAR && this.hasMatchingDeadlock()) return Infinity;
    return Math.max(Math.min(steps, FAR), this.flow?.cost(position, reachability.alive) ?? 0);
  }

  private readonly areAllHeld = (cells: readonly Cell[]): boolean => {
    for (const cell of cells) if (!this.position.blocked[cell]) return false;
    return true;
  };
}
