import { DIRECTIONS, NO_TILE, OPPOSITE, UNREACHED, type Direction, type Tile } from './grid.ts';
import { exitOf, stepsFrom, type Maze } from './maze.ts';

// How a bot that cannot stand still picks its way. The rules never import it.

/** Tiles that are worth going to. */
export interface Prize {
  readonly tiles: readonly Tile[];
  readonly worth: number;
}

/** What each tile gives, and how strongly the prizes pull from it. */
export interface Lures {
  readonly worth: Float32Array;
  readonly pull: Float32Array;
}

export interface Route {
  readonly value: number;
  /** The way out of each centre. */
  readonly ways: readonly Direction[];
}

/** What is left of a prize, or of a risk, for each step that it is away. */
export const PRIZE_FADE = 0.88;
const RISK_FADE = 0.78;

export function luresOf(maze: Maze, prizes: readonly Prize[]): Lures {
  const worth = new Float32Array(maze.width * maze.height);
  const pull = new Float32Array(worth.length);
  for (const prize of prizes) {
    for (const tile of prize.tiles) worth[tile] = worth[tile]! + prize.worth;
    stepsFrom(maze, prize.tiles).forEach((steps, tile) => {
      // It fades slowly, so that the last prize is felt from across the maze.
      if (steps !== UNREACHED) pull[tile] = Math.max(pull[tile]!, prize.worth / (1 + steps / 4));
    });
  }
  return { worth, pull };
}

export interface Outlook {
  readonly maze: Maze;
  readonly lures: Lures;
  /** As `risksOf` gives them; their number of steps is the route's. */
  readonly risks: Float32Array;
  /** What a life is worth, beside the prizes. */
  readonly fear: number;
}

/** The best of all routes from a centre that turn back only in a dead end. */
export function bestRoute(outlook: Outlook, start: Tile, back: Direction | undefined): Route {
  const { maze, lures, risks, fear } = outlook;
  const area = maze.width * maze.height;
  const steps = risks.length / area;
  const tiles: Tile[] = [];
  const ways: Direction[] = [];
  let best: Route = { value: -Infinity, ways };

  const explore = (
    tile: Tile,
    behind: Direction | undefined,
    won: number,
    risked: number,
  ): void => {
    const step = tiles.length;
    const gain = tiles.includes(tile) ? won : won + lures.worth[tile]! * PRIZE_FADE ** step;
    const risk = risked + risks[step * area + tile]! * RISK_FADE ** step;
    if (step === steps - 1) {
      const value = (gain || lures.pull[tile]! * PRIZE_FADE ** steps) - fear * risk;
      if (value > best.value) best = { value, ways: [...ways] };
      return;
    }
    const open = DIRECTIONS.filter((dir) => exitOf(maze, tile, dir) !== NO_TILE);
    tiles.push(tile);
    for (const dir of open) {
      if (dir === behind && open.length > 1) continue;
      ways.push(dir);
      explore(exitOf(maze, tile, dir), OPPOSITE[dir], gain, risk);
      ways.pop();
    }
    tiles.pop();
  };
  explore(start, back, 0, 0);
  return best;
}
