import {
  DIRECTIONS,
  neighbour,
  tileAt,
  type Direction,
  type Point,
  type Tile,
} from '../../../engine/board/grid.ts';
import { chance, randomBelow, shuffle, type Dice } from '../../../engine/board/random.ts';
import type { Bot, Sight, Skill } from '../../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { FLOOR } from '../rules/board.ts';
import type { Lumbricina, LumbricinaDetail, Pill } from '../rules/types.ts';
import { afterRoute, routeTo, surveyField, wayBetween, type Field } from './route.ts';

interface Habits {
  /** Ticks until it makes for a pill that has just come. */
  readonly reaction: number;
  /** A press is meant for the middle of a step, and misses it by up to this many ticks. */
  readonly unsteadiness: number;
  /** The chance in 100 of forgetting that left and right are swapped. */
  readonly muddles: number;
  /** It only goes for a pill if it sees a way out afterwards. */
  readonly isWary: boolean;
}

export const HABITS: Readonly<Record<Skill, Habits>> = {
  casual: { reaction: 50, unsteadiness: 14, muddles: 15, isWary: false },
  good: { reaction: 25, unsteadiness: 9, muddles: 3, isWary: true },
  best: { reaction: 0, unsteadiness: 0, muddles: 0, isWary: true },
};

const WANTED: readonly Pill[] = ['blue', 'green', 'orange', 'gold'];
/** After this many laps of the bed without a red pill, it stops being wary; then it gives up. */
const LAPS_UNTIL_RASH = 4;
const LAPS_UNTIL_GIVING_UP = 8;

export function createBot(
  _: Lumbricina['mode'],
  skill: Skill,
  dice: Dice,
  laws: Lumbricina['laws'],
): Bot<Lumbricina> {
  const habits = HABITS[skill];
  let red = { key: '', seenAt: 0, steps: 0 };
  return {
    decide(sight) {
      const { detail, stats, tick } = sight;
      const toStep = detail.banner + Math.ceil((TICKS_PER_SECOND - detail.progress) / stats.speed);
      const key = `${sight.level} ${detail.red?.x} ${detail.red?.y}`;
      if (key !== red.key) red = { key, seenAt: tick, steps: 0 };
      if (detail.banner > 0) return { wait: detail.banner, actions: [] };
      if (detail.turns.length > 0) return { wait: toStep, actions: [] };

      const laps = red.steps++ / detail.ground.length;
      if (laps > LAPS_UNTIL_GIVING_UP) return undefined;
      const field = fieldOf(detail);
      const isWary = habits.isWary && laps < LAPS_UNTIL_RASH;
      const hasSeen = tick >= red.seenAt + habits.reaction;
      const toPill = hasSeen ? wayToPill(field, sight, isWary) : undefined;
      // Wandering at random opens new ways to a pill that is shut off for now.
      const ways = hasSeen ? shuffle(dice, [...DIRECTIONS]) : [detail.heading, ...DIRECTIONS];
      const way = toPill ?? safestWay(field, ways);
      if (way === detail.heading) return { wait: toStep, actions: [] };

      const swaps =
        stats.inverted && laws.inverted(way) !== way && !chance(dice, habits.muddles, 100);
      const dir = swaps ? laws.inverted(way) : way;
      return { wait: pressDelay(toStep, habits, dice), actions: [{ type: 'move', dir }] };
    },
  };
}

/** A delay of `toStep` or more is too late: the worm goes one tile further before it turns. */
export function pressDelay(toStep: number, { unsteadiness }: Habits, dice: Dice): number {
  const miss = randomBelow(dice, unsteadiness + 1) - randomBelow(dice, unsteadiness + 1);
  return Math.max(0, Math.floor(toStep / 2) + miss);
}

function fieldOf(detail: LumbricinaDetail): Field {
  const { width, height, ground, heading, bonus } = detail;
  const tileOf = ({ x, y }: Point): Tile => tileAt(detail, x, y);
  const shunned = bonus && !WANTED.includes(bonus.pill) ? tileOf(bonus) : undefined;
  const isOpen = (tile: Tile): boolean => ground[tile] === FLOOR && tile !== shunned;
  return { width, height, heading, body: detail.body.map(tileOf), isOpen };
}

/** Towards a bonus pill worth having, if there is time to get there; else towards the red one. */
function wayToPill(field: Field, sight: Sight<Lumbricina>, isWary: boolean): Direction | undefined {
  const { red, bonus } = sight.detail;
  const survey = surveyField(field);
  const goals = [
    { at: bonus, steps: sight.stats.bonusSteps, growth: 0 },
    { at: red, steps: Infinity, growth: 1 },
  ];
  for (const { at, steps, growth } of goals) {
    const route = at ? routeTo(survey, tileAt(field, at.x, at.y)) : [];
    if (route.length === 0 || route.length > steps) continue;
    if (isWary && !surveyField(afterRoute(field, route, growth)).canChaseTail) continue;
    return wayBetween(field, field.body[0]!, route[0]!);
  }
  return undefined;
}

/** With no pill to go for: the first of `ways` that is safe; else the most room. */
function safestWay(field: Field, ways: readonly Direction[]): Direction {
  const head = field.body[0]!;
  const { cameFrom } = surveyField(field);
  let roomiest = { way: field.heading, room: 0 };
  for (const way of ways) {
    const next = neighbour(field, head, way);
    if (cameFrom[next] !== head) continue;
    const { room, canChaseTail } = surveyField(afterRoute(field, [next], 0));
    if (canChaseTail) return way;
    if (room > roomiest.room) roomiest = { way, room };
  }
  return roomiest.way;
}
