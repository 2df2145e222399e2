import {
  DIRECTIONS,
  manhattan,
  NO_TILE,
  type Tile,
  tilesWhere,
} from '../../../../engine/board/grid.ts';
import {
  createMaze,
  exitOf,
  type Maze,
  stepsFrom,
  withTiles,
} from '../../../../engine/board/maze/maze.ts';
import { type Enemy, imagineWalker } from '../../../../engine/bots/maze/foresight.ts';
import { WALL } from '../../rules/board.ts';
import { KEG } from '../rules/board.ts';
import type { BombarderoAdventure, MineDetail, MonsterDetail } from '../rules/types.ts';

/** One that is dazed for longer than this is taken to stay where it is. */
const LONG_DAZE = 200;
/** Without a keg, neither he nor his bomb can meet a monster from further than this in time. */
const IN_MIND = 13;

/** How the monsters will move while he is on a tile, in a maze with whatever bombs he pictures. */
export function enemiesAround(
  detail: MineDetail,
  open: Maze,
  here: Tile,
  laws: BombarderoAdventure['laws'],
): (maze: Maze) => Enemy[] {
  const { ground, monsters } = detail;
  const tileOf = (seen: MonsterDetail): Tile => imagineWalker(open, seen).to;
  const near = ground.includes(KEG)
    ? monsters
    : monsters.filter((seen) => manhattan(open, here, tileOf(seen)) <= IN_MIND);
  const has = (breed: string): boolean => near.some((seen) => seen.breed === breed);
  const scent = has('hunter') ? stepsFrom(open, [here]) : undefined;
  const walls = has('mole') ? tilesWhere(open, (tile) => ground[tile] === WALL) : [];

  function enemiesIn(maze: Maze): Enemy[] {
    const burrows = walls.length > 0 ? withTiles(maze, walls, 'open') : maze;
    return near.flatMap((seen): Enemy | Enemy[] => {
      if (seen.dazed > LONG_DAZE) return { seen, maze: createMaze(maze, () => false) };
      if (seen.breed === 'mole') return { seen, maze: burrows };
      const steps = seen.breed === 'hunter' ? scent![tileOf(seen)]! : 0;
      if (steps <= 0 || steps > laws.scentSteps) return { seen, maze };
      // Its trail changes as he moves, so he fears its other ways too.
      return [trailTo(scent!, maze, tileOf(seen), laws), maze].map((ways) => ({
        seen,
        maze: ways,
        chases: true,
      }));
    });
  }

  const known = new Map<Maze, Enemy[]>();
  return (maze) => known.get(maze) ?? known.set(maze, enemiesIn(maze)).get(maze)!;
}

/** BA7: the maze as a hunter has it, with no way off its trail until that ends at the miner. */
function trailTo(
  scent: Int16Array,
  maze: Maze,
  start: Tile,
  laws: BombarderoAdventure['laws'],
): Maze {
  const trail = withTiles(maze, [], 'open');
  let tile = start;
  while (tile !== NO_TILE && scent[tile]! > 0) {
    const way = laws.wayAlong(scent, maze, tile);
    for (const dir of DIRECTIONS) if (dir !== way) trail.exits[dir][tile] = NO_TILE;
    tile = way ? exitOf(maze, tile, way) : NO_TILE;
  }
  return trail;
}
