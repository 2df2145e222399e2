import { around, sides, type Tile } from '../../../engine/board/grid.ts';
import { EMPTY, MINE, UNEXPLORED } from './board.ts';
import type { Lawn, Laws } from './types.ts';

type Opening = Pick<Laws, 'numberOn' | 'spreadOf' | 'isReachedByOpening'>;

/** 3BV is a measure of the board alone, whatever a build does to openings. */
const PLAIN_OPENING: Opening = {
  numberOn: (lawn, tile) => lawn.ground![tile]!,
  spreadOf: (lawn) => lawn.spread,
  isReachedByOpening: (symbol) => symbol === UNEXPLORED,
};

/**
 * Z4: opens these safe tiles in `shown`, and all that the empty ones among them lead to. Gives each
 * tile opened with its steps from the nearest start, nearest first.
 */
export function flood(
  lawn: Lawn,
  laws: Opening,
  shown: string[],
  starts: readonly Tile[],
): [Tile, number][] {
  const { ground = '' } = lawn;
  const reach = laws.spreadOf(lawn) === 4 ? sides : around;
  const opened: [Tile, number][] = [];
  const open = (tile: Tile, steps: number): void => {
    shown[tile] = laws.numberOn(lawn, tile);
    opened.push([tile, steps]);
  };
  for (const tile of starts) open(tile, 0);
  for (const [tile, steps] of opened) {
    if (shown[tile] !== EMPTY) continue;
    for (const next of reach(lawn, tile)) {
      if (laws.isReachedByOpening(shown[next]) && ground[next] !== MINE) open(next, steps + 1);
    }
  }
  return opened;
}

/**
 * The fewest opens that clear the board: a tile of each opening, and each number outside them all.
 * Their count is the board's 3BV.
 */
export function fewestOpens(lawn: Lawn): Tile[] {
  const { ground = '' } = lawn;
  const shown = Array<string>(ground.length).fill(UNEXPLORED);
  const opens: Tile[] = [];
  for (let tile = 0; tile < ground.length; tile++) {
    if (ground[tile] !== EMPTY || shown[tile] !== UNEXPLORED) continue;
    opens.push(tile);
    flood(lawn, PLAIN_OPENING, shown, [tile]);
  }
  for (let tile = 0; tile < ground.length; tile++) {
    if (ground[tile] !== MINE && shown[tile] === UNEXPLORED) opens.push(tile);
  }
  return opens;
}
