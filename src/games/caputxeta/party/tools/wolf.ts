import { type Direction, DIRECTIONS, type Tile, tileAt } from '../../../../engine/board/grid.ts';
import { exitOf, type Maze } from '../../../../engine/board/maze/maze.ts';
import { tileOf, type WalkerDetail } from '../../../../engine/board/maze/walker.ts';
import { imagineWalker } from '../../../../engine/bots/maze/foresight.ts';
import type { RouteFinder } from '../../../../engine/bots/maze/pilot.ts';
import { stepsTo } from '../../rules/board.ts';
import type { ChaseDetail, WolfDetail } from '../rules/types.ts';

/** Enough of a route to press its first turn in time. */
const WAYS_PLANNED = 4;
/** In tiles. */
const ON_HIS_HEELS = 2;

/** He is slower than she is, so following her is of little use: a cunning wolf cuts her off. */
export function wolfsRoutes(
  maze: Maze,
  detail: ChaseDetail,
  wolf: WolfDetail,
  isCunning: boolean,
): RouteFinder {
  const girl = imagineWalker(maze, detail.girl);
  const ambush = isCunning ? ambushFor(maze, detail, wolf) : undefined;
  const target =
    ambush ?? (isBehindAnother(maze, detail, wolf) ? detourFor(maze, detail) : tileOf(girl));
  const steps = stepsTo(maze, target);
  return (start, tilesAway) => {
    const toTarget = wayTo(maze, start, target, WAYS_PLANNED);
    const onward = wayTo(maze, target, girl.from, WAYS_PLANNED - toTarget.length);
    return { value: -(tilesAway + steps[start]!), ways: [...toTarget, ...onward] };
  };
}

/** Two on her heels do no more than one, and would hide each other. */
function isBehindAnother(maze: Maze, { girl, wolves }: ChaseDetail, wolf: WolfDetail): boolean {
  const tileUnder = (seen: WalkerDetail): Tile => tileOf(imagineWalker(maze, seen));
  const [hers, his] = [stepsTo(maze, tileUnder(girl)), stepsTo(maze, tileUnder(wolf))];
  const away = hers[tileUnder(wolf)]!;
  return wolves.some((other, index) => {
    const tile = tileUnder(other);
    const isOnHisWay = his[tile]! + hers[tile]! === away;
    return (
      isOnHisWay && his[tile]! <= ON_HIS_HEELS && (his[tile]! > 0 || index < wolves.indexOf(wolf))
    );
  });
}

/** The fruit farthest from her: on the way there he leaves the pack, and comes at her from another side. */
function detourFor(maze: Maze, { girl, fruits }: ChaseDetail): Tile {
  const here = tileOf(imagineWalker(maze, girl));
  const hers = stepsTo(maze, here);
  const tiles = fruits.map(({ at }) => tileAt(maze, at.x, at.y));
  return tiles.reduce((one, other) => (hers[other]! > hers[one]! ? other : one), here);
}

/** The first tile on her likely way that he reaches before she does. */
function ambushFor(maze: Maze, detail: ChaseDetail, wolf: WolfDetail): Tile | undefined {
  const { girl } = detail;
  const { from, to } = imagineWalker(maze, girl);
  const fruit = likelyFruit(maze, detail, from, to);
  if (fruit === undefined) return undefined;
  const his = stepsTo(maze, tileOf(imagineWalker(maze, wolf)));
  let tile = to;
  let hers = 1;
  for (const dir of wayTo(maze, to, fruit, Infinity)) {
    if (his[tile]! / wolf.speed <= hers / girl.speed) return hers === 1 ? undefined : tile;
    tile = exitOf(maze, tile, dir);
    hers++;
  }
  return undefined;
}

/** The nearest of those that her last step brought nearer. */
function likelyFruit(maze: Maze, { fruits }: ChaseDetail, from: Tile, to: Tile): Tile | undefined {
  const [before, now] = [stepsTo(maze, from), stepsTo(maze, to)];
  const tiles = fruits.map(({ at }) => tileAt(maze, at.x, at.y));
  const ahead = tiles.filter((tile) => now[tile]! < before[tile]!);
  return ahead.sort((one, other) => now[one]! - now[other]!)[0];
}

/** At most so many steps of a shortest way; none if there is no way. */
function wayTo(maze: Maze, start: Tile, goal: Tile, most: number): Direction[] {
  const steps = stepsTo(maze, goal);
  const ways: Direction[] = [];
  for (let tile = start; steps[tile]! > 0 && ways.length < most;) {
    const from = tile;
    const dir = DIRECTIONS.find((each) => steps[exitOf(maze, from, each)] === steps[from]! - 1)!;
    ways.push(dir);
    tile = exitOf(maze, from, dir);
  }
  return ways;
}
