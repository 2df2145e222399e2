import {
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  pointOf,
  type Direction,
  type Tile,
} from '../../../../engine/board/grid.ts';
import { chance, randomBelow, type Dice } from '../../../../engine/board/random.ts';
import type { Bot, Decision, Sight, Skill } from '../../../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import { isUnder } from '../rules/board.ts';
import type { ArenaDetail, BonusPill, Worm, WormParty } from '../rules/types.ts';
import { NEVER, Survey } from './survey.ts';

type Laws = WormParty['laws'];

interface Style {
  /** How many steps it looks ahead, and the most room that it asks for. */
  readonly horizon: number;
  readonly roomWanted: number;
  /** What a near pill, and a tile that it would reach first, are worth to it. */
  readonly greed: number;
  readonly ambition: number;
  /** In a thousand steps: it turns too late; it overlooks a rival's head; it forgets a green pill. */
  readonly lapses: number;
  readonly rashness: number;
  readonly confusion: number;
}

const STYLES: Readonly<Record<Skill, Style>> = {
  casual: {
    horizon: 12,
    roomWanted: 6,
    greed: 300,
    ambition: 0,
    lapses: 15,
    rashness: 150,
    confusion: 150,
  },
  good: {
    horizon: 24,
    roomWanted: 30,
    greed: 300,
    ambition: 0.1,
    lapses: 4,
    rashness: 20,
    confusion: 30,
  },
  best: {
    horizon: NEVER,
    roomWanted: NEVER,
    greed: 150,
    ambition: 1,
    lapses: 0,
    rashness: 0,
    confusion: 0,
  },
};

/** Beside a red pill's 1. */
const BONUS_WORTH: Readonly<Record<BonusPill, number>> = {
  green: 1.5,
  white: 1,
  blue: 0.9,
  violet: 0.7,
  gold: 0.5,
};

/** A worm is the keener on pills the further it is from this length. */
const WANTED_LENGTH = 20;
const TRAPPED = 10_000;
const HEAD_ON = 5000;
/** People go straight on where they can, and do not zigzag to a pill. */
const STRAIGHT_ON = 1.5;
const PULL_TO_CENTRE = 8;
/** It makes for the centre this many ticks before the wall moves. */
const WALL_FORESIGHT = 200;

class WormBot implements Bot<WormParty> {
  readonly #style: Style;
  readonly #dice: Dice;
  readonly #laws: Laws;
  readonly #seat: number;
  #survey: Survey | undefined;

  constructor(style: Style, dice: Dice, laws: Laws, seat: number) {
    this.#style = style;
    this.#dice = dice;
    this.#laws = laws;
    this.#seat = seat;
  }

  /** It chooses once a step, as soon as the last is taken. */
  decide({ detail }: Sight<WormParty>): Decision<WormParty> {
    const worm = detail.worms[this.#seat]!;
    const untilStep = Math.ceil((TICKS_PER_SECOND - worm.progress) / worm.speed);
    const playOn = { wait: detail.match.countdown + untilStep, actions: [] };
    if (worm.crash || worm.turns.length > 0 || this.#slips('lapses')) return playOn;
    const way = this.#bestWay(detail, worm);
    if (way === worm.heading) return playOn;
    const allowsForGreen = isUnder(worm, 'green') && !this.#slips('confusion');
    const dir = allowsForGreen ? this.#laws.inverted(way) : way;
    return { wait: 0, actions: [{ type: 'move', dir }] };
  }

  #slips(kind: 'lapses' | 'rashness' | 'confusion'): boolean {
    return chance(this.#dice, this.#style[kind], 1000);
  }

  #bestWay(detail: ArenaDetail, worm: Worm): Direction {
    if (!this.#survey?.fits(detail)) this.#survey = new Survey(detail);
    this.#survey.update(detail, worm, pillsOf(detail));
    const isRash = this.#slips('rashness');
    let best = { way: worm.heading, value: -Infinity };
    for (const way of DIRECTIONS) {
      const tile = neighbour(detail, worm.body[0]!, way);
      if (way === OPPOSITE[worm.heading] || !this.#survey.isOpen(tile, 1)) continue;
      const risk = !isRash && this.#survey.rivalSteps(tile) <= 1 ? HEAD_ON : 0;
      const whim = randomBelow(this.#dice, 100) / 100 + (way === worm.heading ? STRAIGHT_ON : 0);
      const value = this.#promiseOf(tile, worm) - this.#exposureOf(tile, detail) - risk + whim;
      if (value > best.value) best = { way, value };
    }
    return best.way;
  }

  #promiseOf(tile: Tile, worm: Worm): number {
    const { horizon, roomWanted, greed, ambition } = this.#style;
    const { room, territory, lure } = this.#survey!.beyond(tile, horizon);
    const needed = Math.min(roomWanted, worm.body.length + worm.growth + 2);
    if (room < needed) return (room / needed - 2) * TRAPPED;
    const hunger = Math.max(1, WANTED_LENGTH / (worm.body.length + worm.growth));
    return hunger * greed * lure + ambition * territory;
  }

  /** How far out a tile lies, once the wall is due. */
  #exposureOf(tile: Tile, detail: ArenaDetail): number {
    if (detail.match.elapsed + WALL_FORESIGHT < this.#laws.wallAfterTicks) return 0;
    const { x, y } = pointOf(detail, tile);
    const across = Math.abs(x - (detail.width - 1) / 2);
    const down = Math.abs(y - (detail.height - 1) / 2);
    return PULL_TO_CENTRE * Math.max(across, down);
  }
}

function pillsOf({ reds, bonus }: ArenaDetail): [tile: Tile, worth: number][] {
  const pills = reds.map((tile): [Tile, number] => [tile, 1]);
  if (bonus) pills.push([bonus.tile, BONUS_WORTH[bonus.pill]]);
  return pills;
}

export function createBot(
  _mode: 'party',
  skill: Skill,
  dice: Dice,
  laws: Laws,
  seat: number = 0,
): Bot<WormParty> {
  return new WormBot(STYLES[skill], dice, laws, seat);
}
