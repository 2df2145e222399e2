import {
  DIRECTIONS,
  DX,
  DY,
  OPPOSITE,
  tileAt,
  type Direction,
  type Tile,
} from '../../board/grid.ts';
import { canGo, exitOf, type Maze } from '../../board/maze/maze.ts';
import { TILE_UNITS, walkerOn, type Walker, type WalkerDetail } from '../../board/maze/walker.ts';

// What the bots of mazes share. The rules never import it.

/** A walker like the one that is seen, for a bot to play ahead with. */
export function imagineWalker(maze: Maze, seen: WalkerDetail): Walker {
  const { x, y, heading, moving } = seen;
  const dx = DX[heading];
  const dy = DY[heading];
  const gone = wrap(x * dx + y * dy, TILE_UNITS);
  const tileAhead = (units: number): Tile => {
    const column = wrap((x + dx * units) / TILE_UNITS, maze.width);
    return tileAt(maze, column, (y + dy * units) / TILE_UNITS);
  };
  const walker = walkerOn(maze, tileAhead(-gone), heading);
  walker.moving = moving;
  if (gone === 0) return walker;
  return Object.assign(walker, { x, y, dx, dy, gone, to: tileAhead(TILE_UNITS - gone) });
}

function wrap(value: number, period: number): number {
  return (((value % period) + period) % period) | 0;
}

export interface Enemy {
  readonly seen: WalkerDetail;
  /** Where it can go. */
  readonly maze: Maze;
  /** Whether it picks its way, even back, instead of roaming. */
  readonly chases?: boolean;
  /** Ticks until it sets off, and until it can do harm. */
  readonly setsOffIn?: number;
  readonly harmlessFor?: number;
}

/** An enemy may be on the centre of `tile` in `ticks`, with about this probability. */
type Visit = (tile: Tile, ticks: number, odds: number) => void;

/** A chaser's odds on the ways out of a junction add up to over 1: any may be the one to us. */
const CHASER_ON = 1.4;
const CHASER_BACK = 0.35;
const NEGLIGIBLE = 0.03;

/** Follows every way that an enemy may take within the horizon. */
export function forecast(enemy: Enemy, horizon: number, visit: Visit): void {
  const { maze, seen, chases, setsOffIn = 0, harmlessFor = -Infinity } = enemy;
  const pace = TILE_UNITS / seen.speed;
  const follow = (tile: Tile, back: Direction | undefined, ticks: number, odds: number): void => {
    if (ticks > horizon || odds < NEGLIGIBLE) return;
    if (ticks >= harmlessFor) visit(tile, ticks, odds);
    const ways = DIRECTIONS.filter((dir) => dir !== back && canGo(maze, tile, dir));
    const isChoice = chases && ways.length > 1;
    const share = (isChoice ? CHASER_ON : 1) / ways.length;
    for (const dir of ways) {
      follow(exitOf(maze, tile, dir), OPPOSITE[dir], ticks + pace, odds * share);
    }
    if (back && canGo(maze, tile, back) && (isChoice || ways.length === 0)) {
      follow(
        exitOf(maze, tile, back),
        OPPOSITE[back],
        ticks + pace,
        odds * (isChoice ? CHASER_BACK : 1),
      );
    } else if (ways.length === 0) {
      follow(tile, back, ticks + pace, odds);
    }
  };
  const { from, to, gone, heading, moving } = imagineWalker(maze, seen);
  if (gone > 0 && harmlessFor <= 0) visit(from, -gone / seen.speed, 1);
  const arrival = gone > 0 ? (TILE_UNITS - gone) / seen.speed : setsOffIn;
  follow(to, moving ? OPPOSITE[heading] : undefined, arrival, 1);
}

/** When a player will be on a centre: `first` ticks from now, and then every `pace`. */
export interface Timetable {
  readonly first: number;
  readonly pace: number;
  readonly steps: number;
}

/** For each step of the timetable and each tile, the odds of meeting an enemy there. */
export function risksOf(maze: Maze, enemies: readonly Enemy[], timetable: Timetable): Float32Array {
  const { first, pace, steps } = timetable;
  const tiles = maze.width * maze.height;
  const risks = new Float32Array(steps * tiles);
  for (const enemy of enemies) {
    // Wide enough that two who pass each other are both near some centre at once.
    const near = 0.6 * (pace + TILE_UNITS / enemy.seen.speed);
    forecast(enemy, first + steps * pace, (tile, ticks, odds) => {
      const last = Math.min(steps - 1, Math.floor((ticks + near - first) / pace));
      for (let step = Math.max(0, Math.ceil((ticks - near - first) / pace)); step <= last; step++) {
        risks[step * tiles + tile] = Math.min(1, risks[step * tiles + tile]! + odds);
      }
    });
  }
  return risks;
}
