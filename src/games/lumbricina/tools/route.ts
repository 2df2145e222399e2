import {
  DIRECTIONS,
  neighbour,
  NO_TILE,
  OPPOSITE,
  type Direction,
  type Size,
  type Tile,
} from '../../../engine/board/grid.ts';

/** What a bot steers by. */
export interface Field extends Size {
  /** Head first. */
  readonly body: readonly Tile[];
  readonly heading: Direction;
  isOpen(tile: Tile): boolean;
}

export interface Survey {
  /** For each tile that can be reached, the one before it on a shortest way; else `NO_TILE`. */
  readonly cameFrom: Int32Array;
  readonly room: number;
  /** It can reach a tile of its own once the tail has left it, and so is not shut in. */
  readonly canChaseTail: boolean;
}

/** Where the head can go, knowing that the body moves on. Ways go straight for as long as they can. */
export function surveyField(field: Field): Survey {
  const { body, heading } = field;
  const tiles = field.width * field.height;
  const freeAfter = new Int32Array(tiles);
  body.forEach((tile, index) => (freeAfter[tile] = body.length - index));
  const steps = new Int32Array(tiles);
  const cameFrom = new Int32Array(tiles).fill(NO_TILE);
  const ways = [heading, ...DIRECTIONS.filter((dir) => dir !== heading)];
  const queue = [body[0]!];
  let canChaseTail = false;
  for (const tile of queue) {
    for (const dir of ways) {
      const next = neighbour(field, tile, dir);
      if (next === NO_TILE || next === body[0] || cameFrom[next] !== NO_TILE) continue;
      if (tile === body[0] && dir === OPPOSITE[heading]) continue;
      if (!field.isOpen(next) || steps[tile]! + 1 < freeAfter[next]!) continue;
      canChaseTail ||= freeAfter[next]! > 0;
      steps[next] = steps[tile]! + 1;
      cameFrom[next] = tile;
      queue.push(next);
    }
  }
  return { cameFrom, room: queue.length, canChaseTail };
}

/** The tiles from the next one to the goal; none if it cannot be reached. */
export function routeTo({ cameFrom }: Survey, goal: Tile): Tile[] {
  const route: Tile[] = [];
  for (let tile = goal; cameFrom[tile] !== NO_TILE; tile = cameFrom[tile]!) route.push(tile);
  return route.reverse();
}

export function wayBetween(size: Size, from: Tile, to: Tile): Direction {
  return DIRECTIONS.find((dir) => neighbour(size, from, dir) === to)!;
}

/** The field once the worm has followed a route, and grown by `growth` at its end. */
export function afterRoute(field: Field, route: readonly Tile[], growth: number): Field {
  const body = [...route.toReversed(), ...field.body].slice(0, field.body.length + growth);
  return { ...field, body, heading: wayBetween(field, body[1]!, body[0]!) };
}
