import { type Direction, DIRECTIONS, type Tile, UNREACHED } from '../../../../engine/board/grid.ts';
import { WALL } from '../../rules/board.ts';
import { HAZARDS, KEY, stepFrom, withGatesSwapped } from '../rules/board.ts';
import type { Terrain } from '../rules/types.ts';

/** For each tile, where a step each way leads. Tunnels never move, so it is worked out once. */
export type Exits = readonly Readonly<Record<Direction, Tile>>[];

export function exitsOf(terrain: Terrain): Exits {
  return Array.from(terrain.ground, (_, tile) => ({
    up: stepFrom(terrain, tile, 'up'),
    down: stepFrom(terrain, tile, 'down'),
    left: stepFrom(terrain, tile, 'left'),
    right: stepFrom(terrain, tile, 'right'),
  }));
}

/** Steps to each tile for a worm with no body, by tunnels and by keys; else `UNREACHED`. */
export function stepsFrom(exits: Exits, ground: string, start: Tile): Int32Array {
  const grounds = [ground, withGatesSwapped(ground)];
  const seen = grounds.map(() => new Uint8Array(ground.length));
  const found = new Int32Array(ground.length).fill(UNREACHED);
  const queue = [{ tile: start, gates: 0, steps: 0 }];
  for (const { tile, gates, steps } of queue) {
    if (found[tile] === UNREACHED) found[tile] = steps;
    for (const dir of DIRECTIONS) {
      const next = exits[tile]![dir];
      if (seen[gates]![next] !== 0) continue;
      seen[gates]![next] = 1;
      const symbol = grounds[gates]![next] ?? WALL;
      if (HAZARDS[symbol]) continue;
      queue.push({ tile: next, gates: symbol === KEY ? 1 - gates : gates, steps: steps + 1 });
    }
  }
  return found;
}
