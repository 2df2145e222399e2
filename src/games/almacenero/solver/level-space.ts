import { adviceOn, Clearer, EXPLORES, FORCED, isHarmless, PACKS } from './advisors.ts';
import type { Account } from './budget.ts';
import { asPushes } from './course.ts';
import { clutterAt, clutterOf, Features, type Guide } from './features.ts';
import type { Space } from './fess.ts';
import { endOf, haulOf, originOf, type Haul } from './hauls.ts';
import { WALL, type Cell, type Stance } from './maze.ts';
import type { Offer } from './offer.ts';
import type { Position } from './position.ts';
import type { Scout } from './scout.ts';
import { NONE } from './table.ts';
import { Tree } from './tree.ts';

/** With this many hauls on offer and a good one among them, other boxes offer single steps only. */
const PLENTY = 3000;

/** The whole level, a haul at a time, as FESS sees it. */
export class LevelSpace implements Space {
  readonly position: Position;
  readonly repeatPenalty: number;
  private arrival = NONE;
  private readonly scout: Scout;
  private readonly guide: Guide;
  private readonly tree: Tree;
  private readonly here = new Features();
  private readonly there = new Features();
  private clearers: Clearer[] = [];
  private canPack = false;

  constructor(scout: Scout, guide: Guide, account: Account) {
    this.scout = scout;
    this.guide = guide;
    this.position = scout.position;
    this.repeatPenalty = guide.repeatPenalty;
    this.tree = new Tree(scout.position, account);
  }

  visit(parent: number, move: Haul, offer: Offer): number {
    const { scout, tree } = this;
    if (parent === NONE) scout.position.setUp(scout.course.sources, move);
    else if (!this.play(parent, move)) return NONE;
    scout.explore();
    if (tree.find() !== NONE) return NONE;
    const node = tree.add(parent, move);
    if (scout.hasArrived()) this.arrival = node;
    if (scout.isStuck() || scout.isUnmatched()) return NONE;
    if (parent !== NONE && scout.isFencedOut(endOf(move) >> 2)) return NONE;
    this.describe(offer);
    this.offerHauls(offer);
    return node;
  }

  isDone(): boolean {
    return this.arrival !== NONE;
  }

  /** The pushes that win, once it is done. */
  solution(): Stance[] {
    const { tree } = this;
    const steps = tree
      .lineTo(this.arrival)
      .flatMap((at) => this.stepsOf(tree.parentOf(at), tree.moveTo(at)));
    return asPushes(this.scout.course, steps);
  }

  /** False, if the haul passes over a cell more often than the floor can bear. */
  private play(parent: number, haul: Haul): boolean {
    const { position, course } = this.scout;
    if (!course.maze.passes) this.tree.load(parent);
    else if (!this.stepsOf(parent, haul).every((step) => position.wear(course.step[step]!))) {
      return false;
    }
    position.move(originOf(haul), endOf(haul));
    return true;
  }

  /** Leaves the position at the parent. */
  private stepsOf(parent: number, haul: Haul): Stance[] {
    const { scout } = this;
    this.tree.load(parent);
    scout.explore();
    scout.isStuck();
    scout.hauls.list(scout.position, originOf(haul), this.usableStances());
    return scout.hauls.stepsTo(endOf(haul));
  }

  private usableStances(): Uint8Array {
    const { position, course, outlook } = this.scout;
    if (!course.maze.passes) return outlook.alive;
    const usable = outlook.alive.slice();
    for (let cell = 1; cell < course.maze.size; cell++) {
      if (position.passesLeft(cell) === 0) usable.fill(0, cell * 4, cell * 4 + 4);
    }
    return usable;
  }

  private describe(offer: Offer): void {
    const { here, guide } = this;
    const { position } = this.scout;
    here.regions = 1 + (position.hasCorral() ? position.otherRegions().length : 0);
    here.clutter = clutterOf(position);
    guide.survey(here);
    offer.rank = guide.rank(here);
    offer.features = (here.left * 0x100 + here.regions) * 0x100 + here.strays;
  }

  private offerHauls(offer: Offer): void {
    const { position, corrals, hauls, outlook } = this.scout;
    const usable = this.usableStances();
    const isForced = corrals.narrow(position, outlook.alive);
    this.clearers = this.guide.placesToClear(this.here).map((place) => new Clearer(place));
    this.canPack = false;
    const first = offer.length;
    for (let i = 0; i < corrals.count; i++) {
      const box = corrals.boxes[i]!;
      if (this.canPack && offer.length - first > PLENTY) {
        for (const end of hauls.firstSteps(position, box, usable)) {
          offer.add(haulOf(box, end), offer.rank, 0);
        }
        continue;
      }
      hauls.list(position, box, usable);
      if (hauls.count > 0) this.offerBox(box, isForced ? FORCED : 0, offer);
    }
    for (const clearer of this.clearers) clearer.advise(offer);
  }

  private offerBox(box: Cell, commonAdvice: number, offer: Offer): void {
    const { here, there, guide } = this;
    const { hauls, position, course } = this.scout;
    const { blocked, maze } = position;
    const { pieces } = hauls.cuts;
    const behind = this.shutOffBeside(box);
    blocked[box] = 0;
    const regions = here.regions - pieces[box]!;
    const clutter = here.clutter - clutterAt(maze, blocked, box);
    guide.lift(box);
    for (let i = 1; i <= hauls.count; i++) {
      const end = hauls.ends[i]!;
      const to = end >> 2;
      there.regions = regions + pieces[to]!;
      there.clutter = clutter + clutterAt(maze, blocked, to);
      guide.rate(to, there);
      let advice = commonAdvice | adviceOn(here, there);
      if (behind !== WALL && there.left <= here.left && hauls.cuts.leadsTo(end, behind)) {
        advice |= EXPLORES;
      }
      if (advice & PACKS && there.regions <= here.regions) this.canPack = true;
      if (isHarmless(here, there)) {
        for (const clearer of this.clearers) clearer.consider(offer.length, box, to);
      }
      offer.add(haulOf(box, end), guide.rank(there), advice & ~guide.deafTo);
    }
    blocked[box] = 1;
    course.budget.spend(6 * hauls.count);
  }

  private shutOffBeside(box: Cell): Cell {
    const { position } = this.scout;
    for (let stance = box * 4; stance < box * 4 + 4; stance++) {
      if (position.isShutOff(position.maze.next[stance]!)) return position.maze.next[stance]!;
    }
    return WALL;
  }
}
