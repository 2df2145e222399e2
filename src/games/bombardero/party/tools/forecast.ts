import {
  DIRECTIONS,
  neighbour,
  NO_TILE,
  type Size,
  type Tile,
} from '../../../../engine/board/grid.ts';

/** How far ahead a miner looks: a fuse and its flames fit in it. */
export const HORIZON_TICKS = 450;
/** Steps are the bits of one number. */
const MOST_STEPS = 29;

/** A bomb, real or imagined. */
export interface Threat {
  readonly tile: Tile;
  readonly fuse: number;
  readonly hits: readonly Tile[];
}

/** The tiles beside each tile. */
export type Sides = readonly (readonly Tile[])[];

export function sidesOf(size: Size): Sides {
  return Array.from({ length: size.width * size.height }, (_, tile) =>
    DIRECTIONS.map((dir) => neighbour(size, tile, dir)).filter((next) => next !== NO_TILE),
  );
}

/** When each tile will kill, counted in the steps of a miner who takes `stepTicks` for each. */
export class Forecast {
  readonly #sides: Sides;
  readonly #stepTicks: number;
  readonly #lastStep: number;
  /** For each tile, a bit for each step. */
  readonly #deadly: Int32Array;
  readonly #isOpen: Uint8Array;

  constructor(sides: Sides, isOpen: Uint8Array, stepTicks: number) {
    this.#sides = sides;
    this.#stepTicks = stepTicks;
    this.#lastStep = Math.min(MOST_STEPS, Math.ceil(HORIZON_TICKS / stepTicks));
    this.#isOpen = isOpen.slice();
    this.#deadly = new Int32Array(isOpen.length);
  }

  /** A miner is on a tile from half a step before its centre to half a step after. */
  addDanger(tile: Tile, fromTick: number, untilTick: number): void {
    const first = Math.max(0, Math.round((fromTick - 2) / this.#stepTicks));
    const last = Math.min(this.#lastStep, Math.round((untilTick + 1) / this.#stepTicks));
    if (first <= last) this.#deadly[tile]! |= (2 << last) - (1 << first);
  }

  /** B6: each bursts with the earliest that reaches it. `margin` is ticks kept in hand. */
  addBombs(bombs: readonly Threat[], flameTicks: number, margin: number): void {
    const burst = new Set<Threat>();
    for (const first of bombs.toSorted((one, other) => one.fuse - other.fuse)) {
      const chain = [first];
      for (const bomb of chain) {
        if (burst.has(bomb)) continue;
        burst.add(bomb);
        this.#isOpen[bomb.tile] = 0;
        const { fuse } = first;
        for (const tile of bomb.hits) this.addDanger(tile, fuse - margin, fuse + flameTicks);
        chain.push(...bombs.filter(({ tile }) => bomb.hits.includes(tile)));
      }
    }
  }

  isOpen(tile: Tile): boolean {
    return this.#isOpen[tile] === 1;
  }

  isThreatened(tile: Tile): boolean {
    return this.#deadly[tile] !== 0;
  }

  isDeadly(tile: Tile, step: number): boolean {
    return step <= this.#lastStep && ((this.#deadly[tile]! >> step) & 1) === 1;
  }

  /** For how many ticks from now one can live who is on this tile at that step, up to the horizon. */
  lifeFrom(tile: Tile, step: number): number {
    const steps = this.#search(tile, step, new Set());
    return steps === this.#lastStep ? HORIZON_TICKS : steps * this.#stepTicks;
  }

  #search(tile: Tile, step: number, tried: Set<number>): number {
    if (this.isDeadly(tile, step)) return step - 1;
    if (step === this.#lastStep || this.#deadly[tile]! >> step === 0) return this.#lastStep;
    const key = step * this.#deadly.length + tile;
    if (tried.has(key)) return step;
    tried.add(key);
    let longest = step;
    for (const next of this.#sides[tile]!) {
      if (this.isOpen(next)) longest = Math.max(longest, this.#search(next, step + 1, tried));
      if (longest === this.#lastStep) return this.#lastStep;
    }
    return Math.max(longest, this.#search(tile, step + 1, tried));
  }
}
