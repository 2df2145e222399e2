import { type Direction, pointOf, type Size, type Tile } from '../../../../engine/board/grid.ts';
import type { Maze } from '../../../../engine/board/maze/maze.ts';
import { type Runner, runOn } from '../../../../engine/board/maze/steering.ts';
import { standOn, tileOf, walk, type Walker } from '../../../../engine/board/maze/walker.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { countTick } from '../../../../engine/party/match.ts';
import { huntFor } from '../../rules/wolf.ts';
import { gatherFruit } from './fruit.ts';
import type { Laws } from './laws.ts';
import { endRound } from './round.ts';
import type { CaputxetaParty, Chase, Wolf } from './types.ts';

type Now = Moment<CaputxetaParty>;

export function runnerOf({ girl, wolves }: Chase, seat: number): Runner {
  return wolves.find((wolf) => wolf.seat === seat) ?? girl;
}

/** P3: everyone moves before any catch is judged, so that no wolf comes first. */
export function tick(chase: Chase, moment: Now): void {
  if (!countTick(chase)) return;
  const { girl, wolves, layout } = chase;
  const { laws } = moment;
  if (girl.safeFor > 0) girl.safeFor--;
  runOn(girl, layout.maze, laws.girlSpeed);
  gatherFruit(chase, moment);
  for (const wolf of wolves) moveWolf(chase, wolf, laws);
  if (wolves.some((wolf) => laws.catches(chase, wolf))) catchGirl(chase, moment);
  if (chase.match.elapsed >= laws.roundTicks) endRound(chase, laws);
}

function moveWolf(chase: Chase, wolf: Wolf, laws: Laws): void {
  const { maze } = chase.layout;
  if (wolf.seat === null) walk(wolf.position, maze, laws.wolfSpeed, hunt, { chase, laws });
  else runOn(wolf, maze, laws.wolfSpeed);
}

function hunt(
  wolf: Walker,
  maze: Maze,
  { chase, laws }: { chase: Chase; laws: Laws },
): Direction | undefined {
  return huntFor(tileOf(chase.girl.position), wolf, maze, laws.cunning, chase);
}

/** P3: wolves that catch her together all score in full. */
function catchGirl(chase: Chase, moment: Now): void {
  const { girl, wolves, layout, match } = chase;
  const { laws } = moment;
  const catchers = wolves.filter((wolf) => laws.catches(chase, wolf));
  const at = pointOf(layout, tileOf(girl.position));
  for (const wolf of catchers) {
    if (wolf.seat !== null) match.seats[wolf.seat]!.score += laws.catchPoints;
    sendTo(layout, wolf, wolf.den);
  }
  sendTo(layout, girl, layout.start);
  girl.safeFor = laws.safeTicks;
  const indices = catchers.map((wolf) => wolves.indexOf(wolf));
  moment.emit({ type: 'caught', wolves: indices, points: laws.catchPoints, at });
}

function sendTo(size: Size, runner: Runner, tile: Tile): void {
  standOn(size, runner.position, tile);
  runner.position.heading = 'down';
  runner.turn = undefined;
}
