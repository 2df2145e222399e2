import { type Direction, DIRECTIONS, neighbour, type Tile } from '../../../../engine/board/grid.ts';
import { TILE_UNITS } from '../../../../engine/board/maze/walker.ts';
import { chance, type Dice, randomBelow } from '../../../../engine/board/random.ts';
import type { Bot, Decision, Sight, Skill } from '../../../../engine/contract/game.ts';
import type { BombarderoParty, Laws, MinerDetail } from '../rules/types.ts';
import { bestBomb } from './bombing.ts';
import { HORIZON_TICKS } from './forecast.ts';
import { worthOfSteps } from './goals.ts';
import { type Chart, chartOf, Outlook } from './outlook.ts';

type Choice = Decision<BombarderoParty>;

interface Habits {
  /** How long a rival's bomb goes unnoticed. */
  readonly noticeTicks: number;
  /** In how many decisions of a hundred he dithers, and for how long at most. */
  readonly dithers: number;
  readonly ditherTicks: number;
  /** In how many of a hundred he takes a shot that is open to him. */
  readonly shoots: number;
  readonly setsTraps: boolean;
  /** In how many of a hundred he thinks of a rival's next bomb: as he plants, and as he walks. */
  readonly plantsWarily: number;
  readonly walksWarily: number;
}

const HABITS: Readonly<Record<Skill, Habits>> = {
  casual: {
    noticeTicks: 90,
    dithers: 32,
    ditherTicks: 100,
    shoots: 35,
    setsTraps: false,
    plantsWarily: 0,
    walksWarily: 0,
  },
  good: {
    noticeTicks: 50,
    dithers: 14,
    ditherTicks: 75,
    shoots: 85,
    setsTraps: true,
    plantsWarily: 90,
    walksWarily: 0,
  },
  best: {
    noticeTicks: 15,
    dithers: 4,
    ditherTicks: 25,
    shoots: 100,
    setsTraps: true,
    plantsWarily: 100,
    walksWarily: 100,
  },
};

const IDLE_TICKS = 12;
/** His wish to fight grows over this much of a round. */
const WARMING_TICKS = 1500;

export function createBot(
  _mode: string,
  skill: Skill,
  dice: Dice,
  laws: Laws,
  seat: number = 0,
): Bot<BombarderoParty> {
  return new MinerBot(HABITS[skill], dice, laws, seat);
}

/** Decides on each tile's centre: to plant, to take one step, or to wait. */
class MinerBot implements Bot<BombarderoParty> {
  readonly #habits: Habits;
  readonly #dice: Dice;
  readonly #laws: Laws;
  readonly #seat: number;
  #chart: Chart | undefined;
  /** Tiles from which he found no safe bomb, on the ground as it was then. */
  #spent = { ground: '', tiles: new Set<Tile>() };

  constructor(habits: Habits, dice: Dice, laws: Laws, seat: number) {
    this.#habits = habits;
    this.#dice = dice;
    this.#laws = laws;
    this.#seat = seat;
  }

  decide({ detail }: Sight<BombarderoParty>): Choice {
    const me = detail.miners[this.#seat]!;
    const wait = detail.match.countdown || ticksToCentre(me);
    if (wait > 0 || me.fall) return { wait: wait || IDLE_TICKS, actions: [] };
    if (this.#chart?.unbroken !== detail.unbroken) this.#chart = chartOf(detail, this.#laws);
    if (this.#spent.ground !== detail.ground) {
      this.#spent = { ground: detail.ground, tiles: new Set() };
    }
    const outlook = new Outlook(detail, this.#chart, this.#laws, this.#seat);
    return this.#dither(outlook) ?? this.#plant(outlook) ?? this.#step(outlook);
  }

  #happens(timesInAHundred: number): boolean {
    return chance(this.#dice, timesInAHundred, 100);
  }

  /** A rival near him flusters him. Alone, he seldom waits long enough to blow himself up. */
  #dither(outlook: Outlook): Choice | undefined {
    const { dithers, ditherTicks } = this.#habits;
    if (!this.#happens(dithers)) return undefined;
    const isAlone = outlook.rivalsNear(outlook.me.tile).length === 0;
    const longest = isAlone ? Math.ceil(ditherTicks / 3) : ditherTicks;
    return { wait: 1 + randomBelow(this.#dice, longest), actions: [] };
  }

  #plant(outlook: Outlook): Choice | undefined {
    if (outlook.me.bombsLeft === 0) return undefined;
    const { shoots, setsTraps, plantsWarily } = this.#habits;
    const intent = {
      shoots: this.#happens(shoots),
      setsTraps,
      isWary: this.#happens(plantsWarily),
    };
    const bomb = bestBomb(outlook, intent);
    if (!bomb) {
      if (outlook.bombs.length === 0) this.#spent.tiles.add(outlook.me.tile);
      return undefined;
    }
    const dir = wayTo(outlook, bomb.tile);
    return { wait: 0, actions: [{ type: 'face', dir }, { type: 'bomb' }] };
  }

  #step(outlook: Outlook): Choice {
    const { me, chart, detail } = outlook;
    const bombs = outlook.bombsNoticed(this.#habits.noticeTicks);
    const forecast = outlook.forecast(me, bombs);
    const appetite = Math.min(1, detail.match.elapsed / WARMING_TICKS);
    const worths = worthOfSteps(outlook, forecast, appetite, this.#spent.tiles);
    const feared = this.#happens(this.#habits.walksWarily) ? outlook.ambushes() : [];
    const ambushes = feared.map((bomb) => outlook.forecast(me, [...bombs, bomb]));
    const [best] = [me.tile, ...chart.sides[me.tile]!.filter((tile) => forecast.isOpen(tile))]
      .map((tile) => ({
        tile,
        life: forecast.lifeFrom(tile, 1),
        traps: ambushes.filter((ambush) => ambush.lifeFrom(tile, 1) < HORIZON_TICKS).length,
        // A little chance parts equal ways, and two bots that would mirror each other.
        worth: (worths.get(tile) ?? -1000) + randomBelow(this.#dice, 50) / 100,
      }))
      .sort((a, b) => b.life - a.life || a.traps - b.traps || b.worth - a.worth);
    if (best!.tile === me.tile) return { wait: IDLE_TICKS, actions: [] };
    const dir = wayTo(outlook, best!.tile);
    return { wait: 0, actions: [{ type: 'move', dir }, { type: 'stop' }] };
  }
}

function ticksToCentre({ x, y, heading, speed }: MinerDetail): number {
  const past = (x + y) % TILE_UNITS;
  const isOnward = heading === 'right' || heading === 'down';
  return past === 0 ? 0 : Math.ceil((isOnward ? TILE_UNITS - past : past) / speed);
}

function wayTo({ detail, me }: Outlook, tile: Tile): Direction {
  return DIRECTIONS.find((dir) => neighbour(detail, me.tile, dir) === tile)!;
}
