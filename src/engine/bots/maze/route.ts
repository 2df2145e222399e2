import { DIRECTIONS, OPPOSITE, UNREACHED, type Direction, type Tile } from '../../board/grid.ts';
import { canGo, countExits, exitOf, stepsFrom, type Maze } from '../../board/maze/maze.ts';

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

const LONGEST_ROUTE = 16;
const fades = (fade: number): number[] =>
  Array.from({ length: LONGEST_ROUTE + 1 }, (_, step) => fade ** step);
const PRIZE_FADES = fades(PRIZE_FADE);
const RISK_FADES = fades(RISK_FADE);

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
  /** Tiles that take two steps to cross. */
  readonly isSlow?: (tile: Tile) => boolean;
}

/** The best of all routes from a centre that turn back only in a dead end. */
export function bestRoute(outlook: Outlook, start: Tile, back: Direction | undefined): Route {
  const { maze, lures, risks, fear, isSlow } = outlook;
  const area = maze.width * maze.height;
  const steps = risks.length / area;
  const tiles: Tile[] = [];
  const ways: Direction[] = [];
  let best: Route = { value: -Infinity, ways };

  // The best with which each place has been reached, or an open room would have too many routes.
  const records = new Map<number, number>();

  const explore = (
    tile: Tile,
    behind: Direction | undefined,
    won: number,
    risked: number,
  ): void => {
    const step = tiles.length;
    const place = step * area + tile;
    const gain = tiles.includes(tile) ? won : won + lures.worth[tile]! * PRIZE_FADES[step]!;
    const risk = risked + fear * risks[place]! * RISK_FADES[step]!;
    if (step === steps - 1) {
      const value = (gain || lures.pull[tile]! * PRIZE_FADES[steps]!) - risk;
      if (value > best.value) best = { value, ways: [...ways] };
      return;
    }
    if (isSlow?.(tile) && tiles.at(-1) !== tile) {
      tiles.push(tile);
      explore(tile, behind, gain, risk);
      tiles.pop();
      return;
    }
    const exits = countExits(maze, tile);
    if (exits > 2) {
      if (gain - risk <= (records.get(place) ?? -Infinity)) return;
      records.set(place, gain - risk);
    }
    tiles.push(tile);
    for (const dir of DIRECTIONS) {
      if (!canGo(maze, tile, dir) || (dir === behind && exits > 1)) continue;
      ways.push(dir);
      explore(exitOf(maze, tile, dir), OPPOSITE[dir], gain, risk);
      ways.pop();
    }
    tiles.pop();
  };
  explore(start, back, 0, 0);
  return best;
}
