import { UNREACHED } from '../../../../engine/board/grid.ts';
import type { Maze } from '../../../../engine/board/maze/maze.ts';
import { TILE_UNITS } from '../../../../engine/board/maze/walker.ts';
import { imagineWalker } from '../../../../engine/bots/maze/foresight.ts';
import type { Look, RouteFinder } from '../../../../engine/bots/maze/pilot.ts';
import { bestRoute, type Lures, PRIZE_FADE } from '../../../../engine/bots/maze/route.ts';
import { stepsTo } from '../../rules/board.ts';
import type { ChaseDetail, WolfDetail } from '../rules/types.ts';

/** In points: what she gives up so as not to be on a tile that a wolf could reach first. */
const FEAR = 18;
/** In ticks: a wolf that comes this much later than she still catches her. */
const NEAR = 18;

/** A player's wolf can turn anywhere, so she fears every tile on which one could be by then. */
export function girlsRoutes(
  maze: Maze,
  detail: ChaseDetail,
  lures: Lures,
  look: Look,
): RouteFinder {
  const { girl } = detail;
  const { wait, steps } = look;
  const arrivals = soonestArrivals(maze, look.isDistracted ? [] : detail.wolves);
  const pace = TILE_UNITS / girl.speed;
  const area = arrivals.length;
  const risks = new Float32Array(steps * area);
  return (start, tilesAway, back) => {
    const first = wait + tilesAway * pace;
    const stepsFromStart = stepsTo(maze, start);
    for (let tile = 0; tile < area; tile++) {
      const soonest = stepsFromStart[tile]!;
      if (soonest === UNREACHED) continue;
      const dangerFrom = Math.max(girl.safeFor, arrivals[tile]! - NEAR);
      for (let step = soonest; step < steps; step++) {
        risks[step * area + tile] = Number(first + step * pace >= dangerFrom);
      }
    }
    const { value, ways } = bestRoute({ maze, lures, risks, fear: FEAR }, start, back);
    return { value: value > 0 ? value * PRIZE_FADE ** tilesAway : value, ways };
  };
}

/** For each tile, the ticks until the first wolf could be there. */
function soonestArrivals(maze: Maze, wolves: readonly WolfDetail[]): Float32Array {
  const arrivals = new Float32Array(maze.width * maze.height).fill(Infinity);
  for (const wolf of wolves) {
    const { from, to, gone } = imagineWalker(maze, wolf);
    const [behind, ahead] = [stepsTo(maze, from), stepsTo(maze, to)];
    const share = gone / TILE_UNITS;
    const pace = TILE_UNITS / wolf.speed;
    for (let tile = 0; tile < arrivals.length; tile++) {
      if (behind[tile] === UNREACHED) continue;
      const tiles = Math.min(behind[tile]! + share, ahead[tile]! + 1 - share);
      arrivals[tile] = Math.min(arrivals[tile]!, tiles * pace);
    }
  }
  return arrivals;
}
