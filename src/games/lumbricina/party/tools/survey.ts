import { DIRECTIONS, neighbour, NO_TILE, type Tile } from '../../../../engine/board/grid.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import { FLOOR, OBSTACLE } from '../../rules/board.ts';
import type { ArenaDetail, Worm } from '../rules/types.ts';

export const NEVER = 10_000;
/** A worm may eat meanwhile, and then its tail leaves a tile this many steps later. */
const GROWTH_MARGIN = 3;

/** What lies beyond one first step. */
export interface Outlook {
  /** The tiles that the worm could reach. */
  readonly room: number;
  /** Those that it would reach before any rival. */
  readonly territory: number;
  /** The best of the pills' worths, each less the further off it is. */
  readonly lure: number;
}

/** The board as one worm sees it, with times counted in its own steps. It is made once an arena. */
export class Survey {
  /** The step from which a tile is free, and the one from which the wall has it. */
  readonly #opensAt: Int16Array;
  readonly #closesAt: Int16Array;
  readonly #rivalSteps: Int16Array;
  readonly #ownSteps: Int16Array;
  readonly #worth: Float32Array;
  readonly #queue: Int16Array;
  /** Four for each tile. */
  readonly #neighbours: Int16Array;
  readonly #width: number;

  constructor(detail: ArenaDetail) {
    const tiles = detail.ground.length;
    this.#width = detail.width;
    this.#opensAt = new Int16Array(tiles);
    this.#closesAt = new Int16Array(tiles);
    this.#rivalSteps = new Int16Array(tiles);
    this.#ownSteps = new Int16Array(tiles);
    this.#worth = new Float32Array(tiles);
    this.#queue = new Int16Array(tiles);
    this.#neighbours = Int16Array.from({ length: 4 * tiles }, (_, index) =>
      neighbour(detail, index >> 2, DIRECTIONS[index & 3]!),
    );
  }

  fits({ width, ground }: ArenaDetail): boolean {
    return width === this.#width && ground.length === this.#opensAt.length;
  }

  update(detail: ArenaDetail, own: Worm, pills: readonly (readonly [Tile, number])[]): void {
    this.#markGround(detail, own);
    const living = detail.worms.filter(({ crash }) => !crash);
    for (const worm of living) this.#markBody(worm, own);
    this.#worth.fill(0);
    for (const [tile, worth] of pills) this.#worth[tile] = worth;
    const rivalHeads = living.filter((worm) => worm !== own).map(({ body }) => body[0]!);
    this.#flood(this.#rivalSteps, rivalHeads, 0, NEVER);
  }

  isOpen(tile: Tile, step: number): boolean {
    return tile !== NO_TILE && this.#opensAt[tile]! <= step && step < this.#closesAt[tile]!;
  }

  /** How many steps the nearest rival needs to get there. */
  rivalSteps(tile: Tile): number {
    return this.#rivalSteps[tile]!;
  }

  /** `horizon` is the number of steps that are looked ahead. */
  beyond(first: Tile, horizon: number): Outlook {
    const room = this.#flood(this.#ownSteps, [first], 1, horizon);
    let territory = 0;
    let lure = 0;
    for (let index = 0; index < room; index++) {
      const tile = this.#queue[index]!;
      const steps = this.#ownSteps[tile]!;
      const isOurs = steps < this.#rivalSteps[tile]!;
      if (isOurs) territory++;
      lure = Math.max(lure, (this.#worth[tile]! * (isOurs ? 1 : 0.3)) / (steps + 4));
    }
    return { room, territory, lure };
  }

  #markGround({ ground, marked }: ArenaDetail, own: Worm): void {
    const eatingSteps = own.effects.find(({ pill }) => pill === 'white')?.steps ?? 0;
    this.#opensAt.fill(0);
    for (let tile = 0; tile < ground.length; tile++) {
      const stoneClosesAt = ground[tile] === OBSTACLE ? eatingSteps : 0;
      this.#closesAt[tile] = ground[tile] === FLOOR ? NEVER : stoneClosesAt;
    }
    for (const { tile, left } of marked) {
      // A head must have left the tile again by then.
      const stepsLeft = Math.floor((own.progress + left * own.speed) / TICKS_PER_SECOND);
      this.#closesAt[tile] = Math.min(this.#closesAt[tile]!, stepsLeft);
    }
  }

  #markBody({ body, growth, speed, progress }: Worm, own: Worm): void {
    body.forEach((tile, index) => {
      const ticks = Math.ceil(
        ((body.length - index + growth) * TICKS_PER_SECOND - progress) / speed,
      );
      const stepsBefore = Math.floor((own.progress + (ticks - 1) * own.speed) / TICKS_PER_SECOND);
      const margin = stepsBefore > 0 ? GROWTH_MARGIN : 0;
      this.#opensAt[tile] = Math.min(NEVER, stepsBefore + 1 + margin);
    });
  }

  /** A breadth-first search. It leaves the tiles that it reached in the queue, and counts them. */
  #flood(steps: Int16Array, starts: readonly Tile[], firstStep: number, horizon: number): number {
    const queue = this.#queue;
    steps.fill(NEVER);
    queue.set(starts);
    for (const tile of starts) steps[tile] = firstStep;
    let reached = starts.length;
    for (let index = 0; index < reached; index++) {
      const tile = queue[index]!;
      const step = steps[tile]! + 1;
      if (step > horizon) break;
      for (let side = 4 * tile; side < 4 * tile + 4; side++) {
        const next = this.#neighbours[side]!;
        if (!this.isOpen(next, step) || steps[next] !== NEVER) continue;
        steps[next] = step;
        queue[reached++] = next;
      }
    }
    return reached;
  }
}
