import type { Budget } from './budget.ts';
import { grown, Heap } from './storage.ts';
import { NONE } from './table.ts';

/** What a feature space search explores. */
export interface Space {
  /**
   * Makes a move from a node, or sets up a root if `parent` is `NONE`. For a new position that may
   * still be won, it fills the offer and gives the new node; else `NONE`.
   */
  visit(parent: number, move: number, offer: Offer): number;
}

/** What a space says of a position, and the moves of all positions so far. Lower ranks are better. */
export class Offer {
  rank = 0;
  /** Positions with the same main features have the same number here. */
  features = 0;
  length = 0;
  moves = new Int32Array(64);
  ranks = new Float64Array(64);
  /** A bit for each advisor that approves of the move. */
  advice = new Uint8Array(64);
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add(move: number, rank: number, advice: number): void {
    if (this.length === this.moves.length) {
      this.moves = grown(this.moves, 0, this.budget);
      this.ranks = grown(this.ranks, 0, this.budget);
      this.advice = grown(this.advice, 0, this.budget);
    }
    this.moves[this.length] = move;
    this.ranks[this.length] = rank;
    this.advice[this.length++] = advice;
  }

  /** Overwrites one move with another. */
  replace(index: number, other: number): void {
    this.moves[index] = this.moves[other]!;
    this.ranks[index] = this.ranks[other]!;
    this.advice[index] = this.advice[other]!;
  }
}

interface Branch {
  readonly node: number;
  /** How many moves on the way here no advisor chose. */
  readonly weight: number;
  /** The best rank on the way here, and the queue of the features that had it. */
  readonly bestRank: number;
  readonly queue: Heap;
  /** Its untried moves in the offer, and the next of them. */
  readonly first: number;
  end: number;
  chosen: number;
  /** The advisors that have yet to get a move of theirs made. */
  advisors: number;
}

const BYTES_A_BRANCH = 120;
const ALL_ADVISORS = 0xff;
/** More than any rank. */
const RANKS_A_WEIGHT = 0x4000_0000_0000;

/**
 * FESS (Shoham and Schaeffer, 2020). Positions are sorted into queues by their features, and the
 * queues take turns, so that no one idea of progress can starve the rest. A queue makes its
 * lightest move first. No move is ever dropped: the search is complete.
 */
export class Fess {
  /** The node of the lowest rank so far. */
  best = NONE;
  private bestRank = Infinity;
  private bestQueue: Heap | undefined;
  private readonly space: Space;
  private readonly budget: Budget;
  private readonly offer: Offer;
  private readonly branches: Branch[] = [];
  private readonly queues: Heap[] = [];
  private readonly queueByFeatures = new Map<number, Heap>();
  private turn = 0;
  private cursor = 0;

  constructor(space: Space, budget: Budget) {
    this.space = space;
    this.budget = budget;
    this.offer = new Offer(budget);
  }

  plant(root: number): void {
    this.visit(undefined, root, 0);
  }

  /** Tries one move. False, when none is left. */
  advance(): boolean {
    const queue = this.nextQueue();
    if (!queue) return false;
    const { offer } = this;
    const index = queue.pop();
    const branch = this.branches[index]!;
    const move = offer.moves[branch.chosen]!;
    const advisors = offer.advice[branch.chosen]! & branch.advisors;
    offer.replace(branch.chosen, --branch.end);
    // An advisor whose move leads nowhere new gets another try.
    if (this.visit(branch, move, branch.weight + (advisors ? 0 : 1))) {
      branch.advisors &= ~advisors;
      this.turn++;
    }
    this.enqueue(index);
    return true;
  }

  /** Every other turn is the best queue's. */
  private nextQueue(): Heap | undefined {
    if (this.turn % 2 === 0 && this.bestQueue?.length) return this.bestQueue;
    for (let tries = 0; tries < this.queues.length; tries++) {
      this.cursor = (this.cursor + 1) % this.queues.length;
      if (this.queues[this.cursor]!.length > 0) return this.queues[this.cursor];
    }
    return undefined;
  }

  private visit(parent: Branch | undefined, move: number, weight: number): boolean {
    const { offer } = this;
    const first = offer.length;
    const node = this.space.visit(parent ? parent.node : NONE, move, offer);
    if (node === NONE) return false;
    const isSetback = parent !== undefined && offer.rank >= parent.bestRank;
    const bestRank = isSetback ? parent.bestRank : offer.rank;
    const queue = isSetback ? parent.queue : this.queueFor(offer.features);
    if (offer.rank < this.bestRank) {
      this.best = node;
      this.bestRank = offer.rank;
      this.bestQueue = queue;
    }
    this.budget.claim(BYTES_A_BRANCH);
    const end = offer.length;
    const advisors = ALL_ADVISORS;
    this.branches.push({ node, weight, bestRank, queue, first, end, chosen: first, advisors });
    this.enqueue(this.branches.length - 1);
    return true;
  }

  private queueFor(features: number): Heap {
    let queue = this.queueByFeatures.get(features);
    if (!queue) {
      queue = new Heap(this.budget);
      this.queueByFeatures.set(features, queue);
      this.queues.push(queue);
    }
    return queue;
  }

  /** Chooses a branch's next move: an advised one if it has any, and then the best ranked. */
  private enqueue(index: number): void {
    const branch = this.branches[index]!;
    const { ranks, advice } = this.offer;
    let least = Infinity;
    for (let i = branch.first; i < branch.end; i++) {
      const key = advice[i]! & branch.advisors ? ranks[i]! : ranks[i]! + RANKS_A_WEIGHT;
      if (key >= least) continue;
      least = key;
      branch.chosen = i;
    }
    this.budget.spend(10 + ((branch.end - branch.first) >> 2));
    if (least < Infinity) branch.queue.push(branch.weight * RANKS_A_WEIGHT + least, index);
  }
}
