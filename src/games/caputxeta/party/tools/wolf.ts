import { type Direction, DIRECTIONS, type Tile, tileAt } from '../../../../engine/board/grid.ts';
import { exitOf, type Maze } from '../../../../engine/board/maze/maze.ts';
import { tileOf } from '../../../../engine/board/maze/walker.ts';
import { imagineWalker } from '../../../../engine/bots/maze/foresight.ts';
import type { RouteFinder } from '../../../../engine/bots/maze/pilot.ts';
import { stepsTo } from '../../rules/board.ts';
import type { ChaseDetail, WolfDetail } from '../rules/types.ts';

/** Enough of a route to press its first turn in time. */
const WAYS_PLANNED = 4;

/** He is slower than she is, so following her is of little use: a cunning wolf cuts her off. */
export function wolfsRoutes(
  maze: Maze,
  detail: ChaseDetail,
  wolf: WolfDetail,
  isCunning: boolean,
): RouteFinder {
  const girl = imagineWalker(maze, detail.girl);
  const ambush = isCunning ? ambushFor(maze, detail, wolf) : undefined;
  const target = ambush ?? tileOf(girl);
  const steps = stepsTo(maze, target);
  return (start, tilesAway) => {
    const toTarget = wayTo(maze, start, target, WAYS_PLANNED);
    const onward = wayTo(maze, target, girl.from, WAYS_PLANNED - toTarget.length);
    return { value: -(tilesAway + steps[start]!), ways: [...toTarget, ...onward] };
  };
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
