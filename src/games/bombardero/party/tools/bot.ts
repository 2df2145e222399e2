import { type Direction, DIRECTIONS, neighbour, type Tile } from '../../../../engine/board/grid.ts';
import { TILE_UNITS } from '../../../../engine/board/maze/walker.ts';
import { chance, type Dice, randomBelow } from '../../../../engine/board/random.ts';
import type { Bot, Decision, Sight, Skill } from '../../../../engine/contract/game.ts';
import type { BombarderoParty, Laws, MinerDetail } from '../rules/types.ts';
import { type Forecast, HORIZON, type Threat } from './forecast.ts';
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
  /** Whether he sees that a bomb would leave a rival no way out, and that one would leave him none. */
  readonly setsTraps: boolean;
  readonly avoidsTraps: boolean;
}

const HABITS: Readonly<Record<Skill, Habits>> = {
  casual: {
    noticeTicks: 90,
    dithers: 30,
    ditherTicks: 70,
    shoots: 35,
    setsTraps: false,
    avoidsTraps: false,
  },
  good: {
    noticeTicks: 45,
    dithers: 12,
    ditherTicks: 40,
    shoots: 70,
    setsTraps: true,
    avoidsTraps: false,
  },
  best: {
    noticeTicks: 0,
    dithers: 0,
    ditherTicks: 1,
    shoots: 90,
    setsTraps: true,
    avoidsTraps: true,
  },
};

const IDLE_TICKS = 12;
/** He plants only if he could still get away with the fuse this much shorter. */
const SPARE_TICKS = 70;
/** A rival this near may trap him, or be trapped. */
const NEAR_STEPS = 4;
/** His wish to fight grows over this much of a round. */
const WARMING_TICKS = 2000;
const TRAP_WORTH = 20;
const SHOT_WORTH = 3;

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
    const { noticeTicks, dithers, ditherTicks } = this.#habits;
    const me = detail.miners[this.#seat]!;
    const wait = detail.match.countdown || ticksToCentre(me);
    if (wait > 0 || me.fall) return { wait: wait || IDLE_TICKS, actions: [] };
    if (chance(this.#dice, dithers, 100)) {
      return { wait: 1 + randomBelow(this.#dice, ditherTicks), actions: [] };
    }
    if (this.#chart?.unbroken !== detail.unbroken) this.#chart = chartOf(detail, this.#laws);
    if (this.#spent.ground !== detail.ground) {
      this.#spent = { ground: detail.ground, tiles: new Set() };
    }
    const outlook = new Outlook(detail, this.#chart, this.#laws, this.#seat, noticeTicks);
    return this.#plant(outlook) ?? this.#step(outlook);
  }

  #plant(outlook: Outlook): Choice | undefined {
    const { me } = outlook;
    if (me.bombsLeft === 0) return undefined;
    const shoots = chance(this.#dice, this.#habits.shoots, 100);
    const best = outlook
      .tilesToPlant(me)
      .map((tile) => outlook.bombOf(me, tile))
      .map((bomb) => ({ bomb, worth: this.#worthOfBomb(outlook, bomb, shoots) }))
      .filter(({ worth }) => worth > 0)
      .sort((one, other) => other.worth - one.worth)
      .find(({ bomb }) => canOutlive(outlook, bomb));
    if (!best) {
      if (outlook.bombs.length === 0) this.#spent.tiles.add(me.tile);
      return undefined;
    }
    const dir = wayTo(outlook, best.bomb.tile);
    // He stands for a tick, in which the bomb is planted, and then sees it.
    return { wait: 0, actions: [{ type: 'face', dir }, { type: 'bomb' }] };
  }

  #worthOfBomb(outlook: Outlook, bomb: Threat, shoots: boolean): number {
    const burnt = outlook.detail.finds.filter(({ at }) => bomb.hits.includes(outlook.tileOf(at)));
    let worth = outlook.wallsBrokenBy(bomb) - 2 * burnt.length;
    for (const rival of outlook.rivals) {
      if (shoots && bomb.hits.includes(rival.tile)) worth += SHOT_WORTH;
      if (!this.#habits.setsTraps || outlook.stepsBetween(rival.tile, bomb.tile) > NEAR_STEPS) {
        continue;
      }
      const lifeWith = (extra?: Threat): number =>
        outlook.forecast(rival, 0, extra).lifeFrom(rival.tile, 0);
      if (lifeWith(bomb) < lifeWith()) worth += TRAP_WORTH;
    }
    return worth;
  }

  #step(outlook: Outlook): Choice {
    const { me, chart, detail } = outlook;
    const forecast = outlook.forecast(me, 0);
    const appetite = Math.min(1, detail.match.elapsed / WARMING_TICKS);
    const worths = worthOfSteps(outlook, forecast, appetite, this.#spent.tiles);
    const ambushes = this.#habits.avoidsTraps ? ambushesOf(outlook) : [];
    const [best] = [me.tile, ...chart.sides[me.tile]!.filter((tile) => forecast.isOpen(tile))]
      .map((tile) => ({
        tile,
        life: forecast.lifeFrom(tile, 1),
        traps: ambushes.filter((ambush) => ambush.lifeFrom(tile, 1) < HORIZON).length,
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

/** Whether a bomb of his own leaves him as long to live as he had. */
function canOutlive(outlook: Outlook, bomb: Threat): boolean {
  const { me } = outlook;
  const life = outlook.forecast(me, SPARE_TICKS, bomb).lifeFrom(me.tile, 0);
  return life >= outlook.forecast(me, 0).lifeFrom(me.tile, 0);
}

/** What would be coming after each bomb that a rival near him could plant now. */
function ambushesOf(outlook: Outlook): Forecast[] {
  const { me, rivals } = outlook;
  return rivals
    .filter(
      ({ tile, bombsLeft }) => bombsLeft > 0 && outlook.stepsBetween(tile, me.tile) <= NEAR_STEPS,
    )
    .flatMap((rival) => outlook.tilesToPlant(rival).map((tile) => outlook.bombOf(rival, tile)))
    .map((bomb) => outlook.forecast(me, 0, bomb));
}
