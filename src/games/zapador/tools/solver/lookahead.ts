import type { Tile } from '../../../../engine/board/grid.ts';
import type { Budget } from './budget.ts';
import { type Census, eachChance, shareOf, suppose } from './census.ts';
import type { Position } from './position.ts';

/** Chances that differ by less than this are the same but for rounding. */
export const ROUNDING = 1e-9;
/** Numbers that a tile is less likely than this to show are not looked into. */
const RARE = 0.002;
/** How much the second safest next move counts, since one safe tile may well lead nowhere. */
const RUNNER_UP = 0.2;
/** What a sure next move adds, to break ties. */
export const PROGRESS = 0.001;

export interface Prospect {
  /** The chance of surviving this guess and the move after it. */
  readonly survival: number;
  /** The tile that would be opened next whatever this one shows, if there is such a tile. */
  readonly sequel: Tile | undefined;
}

/** Looks at what a guess may show, in a position with no safe move. */
export class Lookahead {
  readonly #position: Position;
  readonly #census: Census;
  readonly #chances: Float64Array;
  readonly #budget: Budget;
  readonly #touched = new Set<Tile>();
  readonly #mute = new Map<Tile, boolean>();

  constructor(position: Position, census: Census, chances: Float64Array, budget: Budget) {
    this.#position = position;
    this.#census = census;
    this.#chances = chances;
    this.#budget = budget;
    for (const { region } of census.tallies) {
      for (const box of region.boxes) for (const tile of box.tiles) this.#touched.add(tile);
    }
  }

  /** Whether no clue touches this tile. */
  isOutside(tile: Tile): boolean {
    return !this.#touched.has(tile);
  }

  /** Whether the tile can show only one number, so that opening it would tell nothing. */
  isMute(tile: Tile): boolean {
    let mute = this.#mute.get(tile);
    if (mute === undefined) {
      mute = this.#showsOneNumber(tile);
      this.#mute.set(tile, mute);
    }
    return mute;
  }

  /** Nothing, as soon as it is plain that the survival will not pass `toBeat`. */
  prospectOf(tile: Tile, toBeat: number): Prospect | undefined {
    let unseen = 1 - this.#chances[tile]!;
    let survival = 0;
    const sequels = new Set<Tile | undefined>();
    for (const after of this.#outcomes(tile)) {
      const share = shareOf(after, this.#census);
      const { safety, next } = this.#nextMove(after, tile);
      sequels.add(next);
      survival += share * safety;
      unseen -= share;
      if (survival + unseen * (1 + PROGRESS) <= toBeat) return undefined;
      if (unseen < RARE) break;
    }
    survival *= 1 + unseen / (1 - this.#chances[tile]! - unseen);
    return { survival, sequel: sequels.size === 1 ? [...sequels][0] : undefined };
  }

  #showsOneNumber(tile: Tile): boolean {
    const near = this.#position.unknownAround(tile);
    if (near.length === 0) return true;
    if (near.some((next) => this.isOutside(next))) return false;
    const [likeliest] = this.#outcomes(tile);
    return shareOf(likeliest, this.#census) > 1 - this.#chances[tile]! - ROUNDING;
  }

  /** The census after each number that the tile may show, roughly the likeliest first. */
  *#outcomes(tile: Tile): Generator<Census> {
    const near = this.#position.unknownAround(tile);
    const expected = near.reduce((sum, next) => sum + this.#chances[next]!, 0);
    const counts = [0, ...near.map((_, i) => i + 1)];
    counts.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
    const showing = suppose(this.#census, [[tile], near], this.#budget);
    for (const count of counts) {
      const after = showing(0, count);
      if (after) yield after;
    }
  }

  #nextMove(after: Census, opened: Tile): { safety: number; next: Tile | undefined } {
    // Where no tile is left outside, a toss stands in for the move that there always is.
    let best = Math.max(0.5, 1 - after.outsideChance);
    let second = best;
    let next: Tile | undefined;
    const safer: { tile: Tile; safety: number }[] = [];
    eachChance(after, (tiles, chance) => {
      if (1 - chance <= second) return;
      for (const tile of tiles) if (tile !== opened) safer.push({ tile, safety: 1 - chance });
    });
    for (const { tile, safety } of safer.sort((a, b) => b.safety - a.safety)) {
      if (this.isMute(tile)) continue;
      if (next !== undefined) {
        second = safety;
        break;
      }
      best = safety;
      next = tile;
    }
    const safety = best + RUNNER_UP * (second - best) + (best === 1 ? PROGRESS : 0);
    return { safety, next: best > second + ROUNDING ? next : undefined };
  }
}
