import type { Account, Budget, Search } from '../budget.ts';
import { endOf, originOf, type MacroMove } from './macro-moves.ts';
import type { Cell } from '../positions/maze.ts';
import { Novelty } from './novelty.ts';
import { MoveList } from './move-list.ts';
import type { Position } from '../positions/position.ts';
import { Heap } from '../positions/storage.ts';
import { NONE } from '../positions/table.ts';

/** What a feature space search explores. */
export interface Space {
  readonly position: Position;
  /**
   * Added to the ranks of a box's other macro moves once one is made, so that other boxes get a
   * turn.
   */
  readonly repeatPenalty: number;
  /**
   * Makes a macro move from a node; or, where `parent` is `NONE`, starts with the porter on cell
   * `move`. For a new position that may still be won, it fills the move list and gives its node;
   * else `NONE`.
   */
  visit(parent: number, move: MacroMove, moveList: MoveList): number;
  isDone(): boolean;
}

export interface SearchOptions {
  /**
   * Puts off what is not novel and what repeats a box, and lets a new group catch up with the old
   * ones. Otherwise it follows its ranks, and takes the groups in rotation.
   */
  readonly prefersNovelty: boolean;
  /** Progress into another group clears the weight, so that every way into it is tried. */
  readonly resetsWeight: boolean;
  /** The more unadvised moves a branch has had, the longer its next one waits. */
  readonly penalisesGuesses: boolean;
}

export const NOVELTY_FIRST: SearchOptions = {
  prefersNovelty: true,
  resetsWeight: false,
  penalisesGuesses: false,
};

/** The branches that share their main features. */
interface Group {
  readonly queue: Heap;
  readonly novelty: Novelty;
  /** Of the groups that wait, the one with the lowest goes next. */
  turns: number;
}

interface Branch {
  readonly node: number;
  /** On the way here: the moves that no advisor chose, and the positions with nothing novel. */
  readonly weight: number;
  /** The best rank on the way here. A setback stays in the group of the position that had it. */
  readonly bestRank: number;
  readonly group: Group;
  /** Its untried moves in the move list, and the next of them. */
  readonly first: number;
  end: number;
  chosen: number;
  /** The advisors that have yet to get a move of theirs made. */
  advisors: number;
  /** The moves made from it that no advisor chose. */
  guesses: number;
}

const BYTES_A_BRANCH = 120;
const ALL_ADVISORS = 0xff;
/** More than any rank. */
const RANKS_A_WEIGHT = 0x4000_0000_0000;

/**
 * FESS (Shoham and Schaeffer, 2020). Positions are grouped by their features, and the groups take
 * turns, so that no one idea of progress can starve the rest. A group makes its lightest move
 * first. No move is ever dropped: the search is complete.
 */
export class Fess {
  /** The node of the lowest rank so far. */
  best = NONE;
  private bestRank = Infinity;
  private bestGroup: Group | undefined;
  private readonly space: Space;
  private readonly account: Account;
  private readonly options: SearchOptions;
  private readonly moveList: MoveList;
  private readonly branches: Branch[] = [];
  private readonly groups: Group[] = [];
  private readonly groupByFeatures = new Map<number, Group>();

  constructor(space: Space, account: Account, options: SearchOptions) {
    this.space = space;
    this.options = options;
    this.account = account;
    this.moveList = new MoveList(account);
  }

  addRoot(porter: Cell): void {
    this.visit(undefined, porter, 0);
  }

  /** Goes on until the space is done or so much work is. True, if it ran out of moves first. */
  *run(budget: Budget, mostWork: number): Search<boolean> {
    for (let used = 0; used < mostWork && !this.space.isDone();) {
      const before = budget.work;
      if (!this.advance()) return true;
      used += budget.work - before;
      yield;
    }
    return false;
  }

  /** Tries one move. False, when none is left. */
  private advance(): boolean {
    const group = this.nextGroup();
    if (!group) return false;
    const { moveList } = this;
    const index = group.queue.pop();
    const branch = this.branches[index]!;
    const move = moveList.moves[branch.chosen]!;
    const advisors = moveList.advice[branch.chosen]! & branch.advisors;
    moveList.replace(branch.chosen, --branch.end);
    // A move that leads nowhere new costs neither the group its turn nor the advisor its say.
    if (this.visit(branch, move, branch.weight + (advisors ? 0 : 1))) {
      group.turns = this.options.prefersNovelty ? group.turns + 1 : this.branches.length;
      branch.advisors &= ~advisors;
      if (!advisors) branch.guesses++;
      if (this.options.prefersNovelty) this.discourage(branch, originOf(move));
    }
    this.enqueue(index);
    return true;
  }

  /** Every other turn is the best group's. */
  private nextGroup(): Group | undefined {
    if (this.branches.length % 2 === 0 && this.bestGroup?.queue.length) return this.bestGroup;
    let next: Group | undefined;
    for (const group of this.groups) {
      if (group.queue.length > 0 && (!next || group.turns <= next.turns)) next = group;
    }
    this.account.spend(this.groups.length >> 2);
    return next;
  }

  private visit(parent: Branch | undefined, move: MacroMove, weight: number): boolean {
    const { moveList, space } = this;
    const first = moveList.length;
    const node = space.visit(parent ? parent.node : NONE, move, moveList);
    if (node === NONE) return false;
    const isSetback = parent !== undefined && moveList.rank >= parent.bestRank;
    const group = isSetback ? parent.group : this.groupFor(moveList.features);
    if (!isSetback) group.novelty.noteAll(space.position);
    const isStale = isSetback && !group.novelty.note(space.position, endOf(move) >> 2);
    const isWeightReset = this.options.resetsWeight && group !== parent?.group;
    if (moveList.rank < this.bestRank) {
      this.best = node;
      this.bestRank = moveList.rank;
      this.bestGroup = group;
    }
    this.account.claim(BYTES_A_BRANCH);
    this.branches.push({
      node,
      weight: isWeightReset ? 0 : weight + Number(isStale && this.options.prefersNovelty),
      bestRank: isSetback ? parent.bestRank : moveList.rank,
      group,
      first,
      end: moveList.length,
      chosen: first,
      advisors: ALL_ADVISORS,
      guesses: 0,
    });
    this.enqueue(this.branches.length - 1);
    return true;
  }

  private groupFor(features: number): Group {
    const known = this.groupByFeatures.get(features);
    if (known) return known;
    const novelty = new Novelty(this.space.position.maze.size, this.account);
    const group = { queue: new Heap(this.account), novelty, turns: 0 };
    this.groupByFeatures.set(features, group);
    this.groups.push(group);
    return group;
  }

  private discourage(branch: Branch, box: Cell): void {
    const { moves, ranks, advice } = this.moveList;
    for (let i = branch.first; i < branch.end; i++) {
      if (originOf(moves[i]!) !== box || advice[i]! & branch.advisors) continue;
      ranks[i]! += this.space.repeatPenalty;
    }
  }

  /** Chooses a branch's next move: an advised one if it has any, and then the best ranked. */
  private enqueue(index: number): void {
    const branch = this.branches[index]!;
    const { ranks, advice } = this.moveList;
    // One more weight each time that the guesses double.
    const penalty = this.options.penalisesGuesses ? 30 - Math.clz32(2 + branch.guesses) : 0;
    const unadvised = (1 + penalty) * RANKS_A_WEIGHT;
    let least = Infinity;
    for (let i = branch.first; i < branch.end; i++) {
      const key = advice[i]! & branch.advisors ? ranks[i]! : ranks[i]! + unadvised;
      if (key >= least) continue;
      least = key;
      branch.chosen = i;
    }
    this.account.spend(10 + ((branch.end - branch.first) >> 2));
    if (least < Infinity) branch.group.queue.push(branch.weight * RANKS_A_WEIGHT + least, index);
  }
}
