import {
  type Direction,
  DIRECTIONS,
  type Tile,
  tileAt,
  UNREACHED,
} from '../../../../engine/board/grid.ts';
import { chance, type Dice, shuffle } from '../../../../engine/board/random.ts';
import type { Bot, Sight, Skill } from '../../../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import { FLOOR, OBSTACLE, PILL_SYMBOLS, WALL } from '../../rules/board.ts';
import { HABITS, pressDelay } from '../../tools/bot.ts';
import { routeTo } from '../../tools/route.ts';
import { BURROW, KEY, NUMBERS, RED, ripeNumber, withGatesSwapped } from '../rules/board.ts';
import type { GardenDetail, WormAdventure } from '../rules/types.ts';
import { type Exits, exitsOf, stepsFrom } from './reach.ts';
import { afterRoute, type Field, surveyField, wayBetween } from './route.ts';

type Laws = WormAdventure['laws'];

/** After this many steps without a pill, it stops being wary; then it gives up. */
const STEPS_UNTIL_RASH = 300;
const STEPS_UNTIL_GIVING_UP = 900;
/** How many steps ahead it sees where the beetles will be. */
const FORESIGHT = 6;
const SPARE_ROOM = 10;

export function createBot(_: string, skill: Skill, dice: Dice, laws: Laws): Bot<WormAdventure> {
  const habits = HABITS[skill];
  const { blue, gold, green } = PILL_SYMBOLS;
  // Some players race for the mark, and the others play safe.
  const [liked, disliked] = chance(dice, 1, 3) ? [blue, gold] : [gold, blue + green];
  let exits: Exits | undefined;
  let meal = { score: -1, at: 0, steps: 0, ways: [...DIRECTIONS] };
  return {
    decide(sight) {
      const { detail, stats, tick, score } = sight;
      const toStep = Math.ceil((TICKS_PER_SECOND - detail.progress) / stats.speed);
      if (score !== meal.score)
        meal = { score, at: tick, steps: 0, ways: shuffle(dice, meal.ways) };
      if (detail.turns.length > 0) return { wait: toStep, actions: [] };
      if (meal.steps++ > STEPS_UNTIL_GIVING_UP) return undefined;

      const ripe = ripeNumber(detail.ground) ?? '';
      const shunned = NUMBERS.replace(ripe, '') + disliked;
      exits ??= exitsOf(detail);
      const field = fieldOf(sight, laws, { exits, ways: meal.ways, shunned });
      const wanted = stats.length >= stats.goal ? BURROW : RED + ripe + liked;
      const isWary = habits.isWary && meal.steps < STEPS_UNTIL_RASH;
      const hasSeen = tick >= meal.at + habits.reaction;
      const { growth } = laws.levels[sight.level - 1]!;
      const toPill = hasSeen ? wayToPill(field, wanted, growth, isWary) : undefined;
      // Wandering at random opens new ways to a pill that is shut off for now.
      const ways = hasSeen ? shuffle(dice, [...DIRECTIONS]) : [detail.heading, ...meal.ways];
      const way = toPill ?? safestWay(field, ways) ?? safestWay({ ...field, shunned: '' }, ways);
      if (!way || way === detail.heading) return { wait: toStep, actions: [] };

      const swaps = detail.invertedSteps > 0 && !chance(dice, habits.muddles, 100);
      const dir = swaps ? laws.inverted(way) : way;
      return { wait: pressDelay(toStep, habits, dice), actions: [{ type: 'move', dir }] };
    },
  };
}

function fieldOf(
  { detail, stats }: Sight<WormAdventure>,
  laws: Laws,
  { exits, ways, shunned }: Pick<Field, 'exits' | 'ways' | 'shunned'>,
): Field {
  const body = detail.body.map(({ x, y }) => tileAt(detail, x, y));
  const beetles = foreseeBeetles(detail, body, laws);
  const { ground, heading, eatingSteps } = detail;
  return {
    ground,
    exits,
    body,
    length: stats.length,
    heading,
    eatingSteps,
    ways,
    shunned,
    beetles,
  };
}

function foreseeBeetles(detail: GardenDetail, body: readonly Tile[], laws: Laws): Tile[][] {
  let { beetles } = detail;
  return Array.from({ length: FORESIGHT }, (_, ahead) => {
    const tiles = beetles.map(({ tile }) => tile);
    if ((detail.steps + ahead) % laws.stepsPerBeetle !== 0) return tiles;
    beetles = beetles.map((beetle) => laws.walk(detail, beetle, body.slice(0, -1 - ahead)));
    return tiles;
  });
}

function tilesShowing(field: Field, symbols: string): Tile[] {
  return Array.from(field.ground.matchAll(new RegExp(`[${symbols}]`, 'g')), ({ index }) => index);
}

/** The tiles worth going to, each with the steps that are left from there to a wanted pill. */
function errandsOf(field: Field, wanted: string): { tile: Tile; onward: number }[] {
  const pills = tilesShowing(field, wanted);
  const toPills = (ground: string, from: Tile): number => {
    const steps = stepsFrom(field.exits, ground, from);
    return Math.min(...pills.map((tile) => (steps[tile] === UNREACHED ? Infinity : steps[tile]!)));
  };
  const errands = pills.map((tile) => ({ tile, onward: 0 }));
  const aids = tilesShowing(field, KEY + PILL_SYMBOLS.white);
  if (aids.length === 0) return errands;
  const walled = field.ground.replace(new RegExp(`[${field.shunned}]`, 'g'), WALL);
  if (toPills(walled.replaceAll(KEY, WALL), field.body[0]!) < Infinity) return errands;

  for (const tile of aids) {
    const isKey = field.ground[tile] === KEY;
    const ground = isKey ? withGatesSwapped(walled) : walled.replaceAll(OBSTACLE, FLOOR);
    // A pill that can be dug out now comes before another white one.
    errands.push({ tile, onward: toPills(ground, tile) + (isKey ? 0 : field.ground.length) });
  }
  return errands.filter(({ onward }) => onward < Infinity);
}

/** Towards the nearest pill, or else to the key or the white pill that leads to one. */
function wayToPill(
  field: Field,
  wanted: string,
  growth: number,
  isWary: boolean,
): Direction | undefined {
  const survey = surveyField(field);
  const errand = errandsOf(field, wanted)
    .map(({ tile, onward }) => ({ route: routeTo(survey, tile), onward }))
    .filter(({ route }) => route.length > 0)
    .sort((a, b) => a.route.length + a.onward - b.route.length - b.onward)
    .find(
      ({ route, onward }) =>
        !isWary ||
        (wanted === BURROW && onward === 0) ||
        hasWayOut(afterRoute(field, route, onward === 0 ? growth : 0)),
    );
  return errand && wayBetween(field, field.body[0]!, errand.route[0]!);
}

/** A gate that has shut may hide the tail, so plenty of room will do too. */
function hasWayOut(field: Field): boolean {
  const { canChaseTail, room } = surveyField(field);
  return canChaseTail || room > field.length + SPARE_ROOM;
}

/** With no pill to go for: the first of `ways` that is safe; else the most room. */
function safestWay(field: Field, ways: readonly Direction[]): Direction | undefined {
  const head = field.body[0]!;
  const { cameFrom } = surveyField(field);
  let roomiest: { way?: Direction; room: number } = { room: 0 };
  for (const way of ways) {
    const next = field.exits[head]![way];
    if (cameFrom[next] !== head) continue;
    const { room, canChaseTail } = surveyField(afterRoute(field, [next], 0));
    if (canChaseTail) return way;
    if (room > roomiest.room) roomiest = { way, room };
  }
  return roomiest.way;
}
