import { DIRECTIONS, OPPOSITE, type Direction, type Tile } from '../../board/grid.ts';
import { canGo, exitOf, type Maze } from '../../board/maze/maze.ts';
import { runOn, type Runner } from '../../board/maze/steering.ts';
import { isOnCentre, TILE_UNITS, type WalkerDetail } from '../../board/maze/walker.ts';
import { chance, pick, randomBelow, type Dice } from '../../board/random.ts';
import type { Steer } from '../../contract/actions.ts';
import type { Skill } from '../../contract/game.ts';
import { imagineWalker, risksOf, type Enemy } from './foresight.ts';
import { bestRoute, luresOf, PRIZE_FADE, type Prize, type Route } from './route.ts';

// The bot of any game whose player is a `Runner`. The rules never import it.

interface Hand {
  /** Ticks from a look to the press, at least and at most. It looks again only then. */
  readonly delay: readonly [number, number];
  /** In hundredths: presses that are forgotten, and presses of a key at random. */
  readonly lapses: number;
  readonly fumbles: number;
  /** In hundredths: looks after which it has eyes only for the prizes, for a spell. */
  readonly distractions: number;
  /** Tiles that it plans ahead. */
  readonly steps: number;
}

const HANDS: Readonly<Record<Skill, Hand>> = {
  casual: { delay: [16, 28], lapses: 8, fumbles: 2, distractions: 8, steps: 7 },
  good: { delay: [11, 17], lapses: 3, fumbles: 1, distractions: 1, steps: 10 },
  best: { delay: [0, 0], lapses: 0, fumbles: 0, distractions: 0, steps: 12 },
};

/** Without a delay there is still no need to look at every tick. */
const TICKS_BETWEEN_LOOKS = 8;
const TICKS_DISTRACTED = 70;

export interface Situation {
  readonly maze: Maze;
  readonly player: WalkerDetail & { readonly turn: Direction | null };
  readonly enemies: readonly Enemy[];
  readonly prizes: readonly Prize[];
  /** What a life is worth, beside the prizes. */
  readonly fear: number;
}

interface Presses {
  readonly wait: number;
  readonly actions: readonly Steer<'move'>[];
}

/** One look at the board: how long until the press, and how well it is planned. */
export interface Look {
  readonly wait: number;
  readonly steps: number;
  readonly isDistracted: boolean;
}

type Plan = (look: Look) => Direction[] | undefined;

/** Presses the keys of each plan with a skill's delays and slips. It gives up when a plan does. */
export function createHand(skill: Skill, dice: Dice): (plan: Plan) => Presses | undefined {
  const { delay, lapses, fumbles, distractions, steps } = HANDS[skill];
  let hasJustActed = false;
  let distracted = 0;
  return (plan) => {
    const wait = delay[0] + randomBelow(dice, delay[1] - delay[0] + 1);
    hasJustActed = wait === 0 && !hasJustActed;
    if (wait === 0 && !hasJustActed) return { wait: TICKS_BETWEEN_LOOKS, actions: [] };

    if (distracted <= 0 && chance(dice, distractions, 100)) distracted = TICKS_DISTRACTED;
    let keys = plan({ wait, steps, isDistracted: distracted > 0 });
    distracted -= wait;
    if (!keys) return undefined;
    if (chance(dice, lapses, 100)) keys = [];
    else if (keys.length > 0 && chance(dice, fumbles, 100)) keys = [pick(dice, DIRECTIONS)];
    return { wait, actions: keys.map((dir) => ({ type: 'move', dir })) };
  };
}

/** Gives up when there is no prize that it can reach. */
export function createPilot(skill: Skill, dice: Dice): (now: Situation) => Presses | undefined {
  const hand = createHand(skill, dice);
  return (situation) => hand((look) => planForPrizes(situation, look));
}

function planForPrizes(situation: Situation, look: Look): Direction[] | undefined {
  const { maze, player, prizes, fear } = situation;
  const { wait, steps } = look;
  const enemies = look.isDistracted ? [] : situation.enemies;
  const lures = luresOf(maze, prizes);
  if (lures.pull[imagineWalker(maze, player).from] === 0) return undefined;

  const pace = TILE_UNITS / player.speed;
  return keysForBest(maze, player, wait, (tile, tilesAway, back) => {
    const risks = risksOf(maze, enemies, { first: wait + tilesAway * pace, pace, steps });
    const { value, ways } = bestRoute({ maze, lures, risks, fear }, tile, back);
    return { value: value > 0 ? value * PRIZE_FADE ** tilesAway : value, ways };
  });
}

/** The best route from a centre that the player will be so many tiles from, coming from `back`. */
export type RouteFinder = (tile: Tile, tilesAway: number, back?: Direction) => Route;

/** The keys to press after the wait. It knows where it will be by then, but not what others do. */
export function keysForBest(
  maze: Maze,
  player: Situation['player'],
  wait: number,
  routeFrom: RouteFinder,
): Direction[] {
  const runner: Runner = { position: imagineWalker(maze, player), turn: player.turn ?? undefined };
  for (let tick = 0; tick < wait; tick++) runOn(runner, maze, player.speed);
  const { from, to, gone, heading } = runner.position;
  if (isOnCentre(runner.position)) return keysFor(maze, runner, routeFrom(from, 0).ways);

  const back = OPPOSITE[heading];
  const onward = routeFrom(to, 1 - gone / TILE_UNITS, back);
  const backward = routeFrom(from, gone / TILE_UNITS, heading);
  // Turning back must be clearly better, or it would dither between two equal routes.
  if (backward.value <= onward.value + 0.1 * Math.abs(onward.value)) {
    return keysFor(maze, runner, onward.ways);
  }
  const turn = backward.ways[0] ?? back;
  return turn === back || turn === heading ? [back] : [back, turn];
}

/** Presses the route's first turn as early as it cannot be taken in the wrong place. */
function keysFor(maze: Maze, runner: Runner, ways: readonly Direction[]): Direction[] {
  const { to, heading, moving } = runner.position;
  if (!moving) return ways.slice(0, 1);
  const turn = ways.find((dir) => dir !== heading) ?? heading;
  let isEarly = turn === OPPOSITE[heading] && !(isOnCentre(runner.position) && ways[0] === turn);
  for (let step = 0, tile = to; ways[step] === heading; step++) {
    isEarly ||= canGo(maze, tile, turn);
    tile = exitOf(maze, tile, heading);
  }
  const key = isEarly ? heading : turn;
  return key === (runner.turn ?? heading) ? [] : [key];
}
