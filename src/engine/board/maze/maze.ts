import {
  DIRECTIONS,
  neighbour,
  NO_TILE,
  OPPOSITE,
  UNREACHED,
  type Direction,
  type Size,
  type Tile,
} from '../grid.ts';

/** Where a walker can go from each tile. It never changes in place, so clones share it. */
export interface Maze extends Size {
  /** For each direction and tile, the open tile that way, or `NO_TILE`. */
  readonly exits: Readonly<Record<Direction, Int16Array>>;
}

type TileTest = (tile: Tile) => boolean;

/** Two tunnel tiles at the ends of one row lead to each other. Any other edge is a wall. */
export function createMaze(size: Size, isOpen: TileTest, isTunnel: TileTest = () => false): Maze {
  const { width, height } = size;
  const exitsTo = (dir: Direction): Int16Array =>
    new Int16Array(width * height).map((_, tile) => {
      const next = neighbour(size, tile, dir);
      return next !== NO_TILE && isOpen(next) ? next : NO_TILE;
    });
  const exits = byDirection(exitsTo);
  for (let first = 0; first < width * height; first += width) {
    const last = first + width - 1;
    if (first === last || !isTunnel(first) || !isTunnel(last)) continue;
    exits.left[first] = last;
    exits.right[last] = first;
  }
  return { width, height, exits };
}

function byDirection(make: (dir: Direction) => Int16Array): Maze['exits'] {
  return { up: make('up'), down: make('down'), left: make('left'), right: make('right') };
}

export function exitOf(maze: Maze, tile: Tile, dir: Direction): Tile {
  // Named loads: a load by a key that varies costs ten times as much.
  const { exits } = maze;
  if (dir === 'up') return exits.up[tile]!;
  if (dir === 'down') return exits.down[tile]!;
  return dir === 'left' ? exits.left[tile]! : exits.right[tile]!;
}

export function canGo(maze: Maze, tile: Tile, dir: Direction): boolean {
  return exitOf(maze, tile, dir) !== NO_TILE;
}

export function countExits({ exits }: Maze, tile: Tile): number {
  const { up, down, left, right } = exits;
  return (
    oneIfOpen(up[tile]) + oneIfOpen(down[tile]) + oneIfOpen(left[tile]) + oneIfOpen(right[tile])
  );
}

function oneIfOpen(exit: Tile | undefined): number {
  return exit === NO_TILE ? 0 : 1;
}

/** A copy of the maze in which these tiles can be entered, or no longer can. */
export function withTiles(maze: Maze, tiles: readonly Tile[], become: 'open' | 'closed'): Maze {
  const exits = byDirection((dir) => maze.exits[dir].slice());
  for (const tile of tiles) {
    for (const dir of DIRECTIONS) {
      const side = neighbour(maze, tile, dir);
      if (side !== NO_TILE) exits[OPPOSITE[dir]][side] = become === 'open' ? tile : NO_TILE;
    }
  }
  return { width: maze.width, height: maze.height, exits };
}

/** Steps from the nearest start to every tile, tunnels included; else `UNREACHED`. */
export function stepsFrom(maze: Maze, starts: readonly Tile[]): Int16Array {
  const steps = new Int16Array(maze.width * maze.height).fill(UNREACHED);
  const ways = Object.values(maze.exits);
  const queue = [...starts];
  for (const tile of starts) steps[tile] = 0;
  for (const tile of queue) {
    for (const way of ways) {
      const next = way[tile]!;
      if (next === NO_TILE || steps[next] !== UNREACHED) continue;
      steps[next] = steps[tile]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** A layer of one symbol a tile, with one of them changed. */
export function repaint(layer: string, tile: Tile, symbol: string): string {
  return layer.slice(0, tile) + symbol + layer.slice(tile + 1);
}
