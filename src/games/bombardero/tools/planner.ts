import {
  DIRECTIONS,
  NO_TILE,
  type Direction,
  type Tile,
  tilesWhere,
  UNREACHED,
} from '../../../engine/board/grid.ts';
import { exitOf, type Maze, stepsFrom } from '../../../engine/board/maze/maze.ts';
import { TILE_UNITS, type WalkerDetail } from '../../../engine/board/maze/walker.ts';
import { forecast, risksOf, type Enemy } from '../../../engine/bots/maze/foresight.ts';
import type { Bombardero } from '../rules/types.ts';

export type Laws = Bombardero['laws'];

/** Tiles that burn, or will, from so many ticks after the look. */
export interface Fire {
  readonly tiles: readonly Tile[];
  readonly from: number;
}

/** The maze as the bot pictures it, with a bomb that it thinks of planting or without. */
export interface Picture {
  readonly laws: Laws;
  readonly maze: Maze;
  /** His own, in units a tick. */
  readonly speed: number;
  readonly monsters: readonly WalkerDetail[];
  /** How they move in a maze, where they do more than roam it. */
  enemiesIn?(maze: Maze): Enemy[];
  readonly fires: readonly Fire[];
  /** Ticks from the look to the moment at which he is on his centre and acts. */
  readonly wait: number;
}

export interface Step {
  /** Nothing, to stand still. */
  readonly dir: Direction | undefined;
  /** How bad the best future is: `DEATH` for a sure end, and under 1 for a mere detour. */
  readonly cost: number;
}

export const DEATH = 100;

/** He can still dodge a monster later on, which he cannot do with a blast. */
const RISK_FADE = 0.92;
/** Ticks to spare on either side of a fire, half a step included. */
const MARGIN = 25;
/** He keeps out of a bomb's reach even while there is time, in case his hand slips. */
const COST_OF_LINGERING = 0.5;
const COST_OF_WALKING = 0.0001;

function enemiesOf(picture: Picture): Enemy[] {
  const { monsters, maze } = picture;
  return picture.enemiesIn?.(maze) ?? monsters.map((seen) => ({ seen, maze }));
}

/** The first step of the safest way to spend the next seconds, by working back from their end. */
export function bestStep(picture: Picture, here: Tile, detour: (tile: Tile) => number): Step {
  const { laws, maze, wait, fires } = picture;
  const pace = TILE_UNITS / picture.speed;
  // Long enough to outlast a bomb that is planted now.
  const steps = Math.ceil((laws.fuseTicks + laws.flameTicks) / pace) + 3;
  const area = maze.width * maze.height;
  const risks = risksOf(maze, enemiesOf(picture), { first: wait, pace, steps });
  const away = stepsFrom(maze, [here]);
  const tiles = tilesWhere(maze, (tile) => away[tile] !== UNREACHED && away[tile]! < steps);
  const { up, down, left, right } = maze.exits;
  let later = new Float32Array(area);
  const costVia = (exit: Tile): number =>
    exit === NO_TILE ? Infinity : later[exit]! + COST_OF_WALKING;
  for (let step = steps - 1; step > 0; step--) {
    const ticks = wait + step * pace;
    const death = DEATH * RISK_FADE ** step;
    const now = new Float32Array(area);
    for (const tile of tiles) {
      if (away[tile]! > step) continue;
      const upright = Math.min(costVia(up[tile]!), costVia(down[tile]!));
      const onward = Math.min(later[tile]!, upright, costVia(left[tile]!), costVia(right[tile]!));
      now[tile] = onward + detour(tile) + death * risks[step * area + tile]!;
    }
    for (const fire of fires) {
      if (ticks > fire.from + laws.flameTicks + MARGIN) continue;
      const cost = ticks < fire.from - MARGIN ? COST_OF_LINGERING : DEATH;
      for (const tile of fire.tiles) now[tile] = now[tile]! + cost;
    }
    later = now;
  }
  let best: Step = { dir: undefined, cost: later[here]! };
  for (const dir of DIRECTIONS) {
    const cost = costVia(exitOf(maze, here, dir));
    if (cost < best.cost) best = { dir, cost };
  }
  return best;
}

/** The odds that each monster is in a fire while it burns. */
export function oddsOfKills(picture: Picture, fire: Fire): number[] {
  const { laws } = picture;
  return enemiesOf(picture).map((enemy) => {
    const onTile = TILE_UNITS / enemy.seen.speed / 2;
    // It stands on one tile as the fire starts, and on another as it ends.
    const odds = [0, 0];
    forecast(enemy, fire.from + laws.flameTicks + onTile, (tile, ticks, share) => {
      if (ticks < fire.from - onTile || !fire.tiles.includes(tile)) return;
      const moment = ticks < fire.from + onTile ? 0 : 1;
      odds[moment] = odds[moment]! + share;
    });
    return Math.min(1, Math.max(...odds));
  });
}
