import { manhattan, type Point, type Tile, tileAt } from '../../../../engine/board/grid.ts';
import { TILE_UNITS } from '../../../../engine/board/maze/walker.ts';
import { closingsOf } from '../../../../engine/party/closing-wall.ts';
import { PATH, WALL } from '../../rules/board.ts';
import { ROCK } from '../rules/board.ts';
import type { Laws, MinerDetail, PartyDetail } from '../rules/types.ts';
import { Forecast, type Sides, sidesOf, type Threat } from './forecast.ts';

/** A rival this near may trap a miner, or be trapped. */
const NEAR_STEPS = 4;

/** What a bot works out once for an arena. */
export interface Chart {
  readonly unbroken: string;
  readonly sides: Sides;
  /** P4: the round's tick at which the wall takes each tile. */
  readonly closesAt: Int32Array;
}

export function chartOf(detail: PartyDetail, laws: Laws): Chart {
  const { unbroken } = detail;
  const closesAt = new Int32Array(unbroken.length);
  closingsOf(detail, (tile) => unbroken[tile] === ROCK).forEach((tiles, turn) => {
    for (const tile of tiles) closesAt[tile] = laws.wallAfterTicks + turn * laws.ticksPerClosing;
  });
  return { unbroken, sides: sidesOf(detail), closesAt };
}

export interface Figure extends MinerDetail {
  readonly tile: Tile;
}

/** The round as one seat sees it at one moment. */
export class Outlook {
  readonly detail: PartyDetail;
  readonly chart: Chart;
  readonly laws: Laws;
  readonly me: Figure;
  readonly rivals: readonly Figure[];
  readonly bombs: readonly (Threat & { readonly isOwn: boolean })[];
  readonly finds: readonly Tile[];
  readonly #isOpen: Uint8Array;

  constructor(detail: PartyDetail, chart: Chart, laws: Laws, seat: number) {
    this.detail = detail;
    this.chart = chart;
    this.laws = laws;
    const figures = detail.miners.map((miner) => {
      const [x, y] = [Math.round(miner.x / TILE_UNITS), Math.round(miner.y / TILE_UNITS)];
      return { tile: this.tileOf({ x, y }), ...miner };
    });
    this.me = figures[seat]!;
    this.rivals = figures.filter((figure) => figure !== this.me && !figure.fall);
    this.bombs = detail.bombs.map(({ at, fuse, hits, seat: owner }) => ({
      tile: this.tileOf(at),
      fuse,
      hits: hits.map((hit) => this.tileOf(hit)),
      isOwn: owner === seat,
    }));
    this.finds = detail.finds.map(({ at }) => this.tileOf(at));
    this.#isOpen = new Uint8Array(detail.ground.length);
    for (let tile = 0; tile < detail.ground.length; tile++) {
      if (detail.ground[tile] === PATH) this.#isOpen[tile] = 1;
    }
    for (const { at } of detail.bombs) this.#isOpen[this.tileOf(at)] = 0;
  }

  tileOf({ x, y }: Point): Tile {
    return tileAt(this.detail, x, y);
  }

  stepsBetween(one: Tile, other: Tile): number {
    return manhattan(this.detail, one, other);
  }

  /** The open tiles beside a miner that nobody stands on. */
  tilesToPlant({ tile }: Figure): Tile[] {
    const isFree = (next: Tile): boolean =>
      next !== this.me.tile && this.rivals.every((rival) => rival.tile !== next);
    return this.chart.sides[tile]!.filter((next) => this.#isOpen[next] === 1 && isFree(next));
  }

  bombOf({ gear }: Figure, tile: Tile): Threat {
    const { detail, laws } = this;
    const hits = laws.tilesHit(detail, detail.ground, tile, gear.reach);
    return { tile, fuse: laws.fuseTicks, hits };
  }

  /** The walls that a bomb would break, and no other is about to. */
  wallsBrokenBy({ hits }: Threat): number {
    const isDoomed = (tile: Tile): boolean => this.bombs.some((bomb) => bomb.hits.includes(tile));
    return hits.filter((tile) => this.detail.ground[tile] === WALL && !isDoomed(tile)).length;
  }

  /** The bombs that he knows of, if he takes this long to notice a rival's. */
  bombsNoticed(noticeTicks: number): Threat[] {
    const { fuseTicks } = this.laws;
    return this.bombs.filter(({ isOwn, fuse }) => isOwn || fuseTicks - fuse >= noticeTicks);
  }

  /** Each bomb that a rival near him could plant now. */
  ambushes(): Threat[] {
    return this.rivalsNear(this.me.tile)
      .filter(({ bombsLeft }) => bombsLeft > 0)
      .flatMap((rival) => this.tilesToPlant(rival).map((tile) => this.bombOf(rival, tile)));
  }

  rivalsNear(tile: Tile): Figure[] {
    return this.rivals.filter((rival) => this.stepsBetween(rival.tile, tile) <= NEAR_STEPS);
  }

  /** What is coming for this miner, with these bombs. */
  forecast(miner: Figure, bombs: readonly Threat[], margin: number = 0): Forecast {
    const { detail, chart, laws } = this;
    const forecast = new Forecast(chart.sides, this.#isOpen, Math.ceil(TILE_UNITS / miner.speed));
    forecast.addBombs(bombs, laws.flameTicks, margin);
    for (const { flames, left } of detail.blasts) {
      for (const at of flames) forecast.addDanger(this.tileOf(at), 0, left);
    }
    if (detail.wallIn > laws.fuseTicks + laws.flameTicks) return forecast;
    chart.closesAt.forEach((tick, tile) => {
      const left = tick - detail.match.elapsed;
      if (left > 0) forecast.addDanger(tile, left, Infinity);
    });
    return forecast;
  }
}
