import { Assignment } from './assignment.ts';
import { CorralSearch } from './corral-search.ts';
import { Corrals } from './corrals.ts';
import { isVast, reversed, type Course } from './course.ts';
import { FAR } from './distances.ts';
import { Freeze } from './freeze.ts';
import { Hauls } from './hauls.ts';
import { Hotspots } from './hotspots.ts';
import { Matching } from './matching.ts';
import type { Cell } from './maze.ts';
import { endingRegions, Outlooks, type Outlook } from './outlook.ts';
import { Position } from './position.ts';
import { Traffic } from './traffic.ts';

/**
 * One course's present position, with everything that can be said of it. All searches along the
 * course share it, and so what it has learnt. Each test for a deadlock is a proof, never a guess.
 */
export class Scout {
  readonly course: Course;
  readonly position: Position;
  readonly hauls: Hauls;
  readonly corrals: Corrals;
  readonly assignment: Assignment;
  readonly outlooks: Outlooks;
  /** That of the position last given to `isStuck`. */
  outlook: Outlook;
  /** A cell of each region in which the porter may start. */
  readonly starts: readonly Cell[];
  private readonly freeze: Freeze;
  private readonly matching: Matching;
  private readonly corralSearch: CorralSearch;
  private readonly traffic: Traffic | undefined;
  private knownHotspots: Hotspots | undefined;

  constructor(course: Course) {
    this.course = course;
    this.position = new Position(course.maze);
    this.hauls = new Hauls(course);
    this.corrals = new Corrals(course);
    this.assignment = new Assignment(course);
    this.outlooks = new Outlooks(course);
    this.outlook = this.outlooks.open;
    this.starts = endingRegions(reversed(course), this.position);
    this.freeze = new Freeze(course, this.outlook.alive);
    this.matching = new Matching(course.targets.length, course.budget);
    this.corralSearch = new CorralSearch(course, this.outlook.alive);
    this.traffic = course.maze.passes && !isVast(course) ? new Traffic(course) : undefined;
  }

  /** Made when first needed: an easy level is solved sooner. */
  hotspots(): Hotspots {
    return (this.knownHotspots ??= new Hotspots(this.course, this.outlooks.open));
  }

  explore(): void {
    this.position.explore();
    this.course.budget.spend(this.position.room + this.position.count + 20);
  }

  /** The position must be explored. */
  hasArrived(): boolean {
    const { position, course } = this;
    if (position.countOn(course.isTarget) < position.count) return false;
    return !course.pulls || position.reaches(course.maze.porter);
  }

  /** Whether frozen boxes have lost the position. Comes before the tests below. */
  isStuck(): boolean {
    if (this.freeze.isDeadlock(this.position)) return true;
    this.outlook = this.outlooks.after(this.freeze);
    return !this.outlook.unfillable.some(this.areAllHeld);
  }

  /** Whether the boxes cannot be shared out among the targets. */
  isUnmatched(): boolean {
    const { position, outlook } = this;
    if (!this.matching.exists(position, outlook.steps)) return true;
    return this.traffic?.cost(position, outlook.alive) === Infinity;
  }

  /** Whether a corral beside this box can never be opened. */
  isFencedOut(box: Cell): boolean {
    return this.corralSearch.isDeadlock(this.position, box);
  }

  /** No solution has fewer steps than this. `Infinity`, where `isUnmatched` would be true. */
  lowerBound(): number {
    const { position, outlook } = this;
    const steps = this.assignment.cost(position, outlook.steps);
    if (steps >= FAR && this.isUnmatched()) return Infinity;
    return Math.max(Math.min(steps, FAR), this.traffic?.cost(position, outlook.alive) ?? 0);
  }

  private readonly areAllHeld = (cells: readonly Cell[]): boolean => {
    for (const cell of cells) if (!this.position.blocked[cell]) return false;
    return true;
  };
}
