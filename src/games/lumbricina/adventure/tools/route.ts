import { type Direction, NO_TILE, OPPOSITE, type Tile } from '../../../../engine/board/grid.ts';
import { FLOOR, OBSTACLE, WALL } from '../../rules/board.ts';
import type { Survey } from '../../tools/route.ts';
import { HAZARDS, KEY, twinOf, withGatesSwapped } from '../rules/board.ts';
import type { Exits } from './reach.ts';

/** What a bot steers by. */
export interface Field {
  readonly ground: string;
  readonly exits: Exits;
  /** Head first, and the length that it is growing to. */
  readonly body: readonly Tile[];
  readonly length: number;
  readonly heading: Direction;
  readonly eatingSteps: number;
  /** The four ways, in the order in which it tries them when going straight is no better. */
  readonly ways: readonly Direction[];
  /** The symbols of pills that it would rather not eat. */
  readonly shunned: string;
  /** For each of the next few steps, the tiles where a beetle may be. */
  readonly beetles: readonly (readonly Tile[])[];
}

function isOpen(field: Field, tile: Tile, step: number): boolean {
  const symbol = field.ground[tile] ?? WALL;
  if (symbol === OBSTACLE) return step <= field.eatingSteps;
  if (HAZARDS[symbol] || field.shunned.includes(symbol)) return false;
  return !field.beetles[step - 1]?.includes(tile);
}

/** Where the head can go, knowing that the body moves on. A way ends at a key, which moves gates. */
export function surveyField(field: Field): Survey {
  const { body, heading, ground } = field;
  const freeAfter = new Int32Array(ground.length);
  body.forEach((tile, index) => {
    freeAfter[tile] = freeAfter[twinOf(ground, tile)] = field.length - index;
  });
  const steps = new Int32Array(ground.length);
  const cameFrom = new Int32Array(ground.length).fill(NO_TILE);
  const ways = [heading, ...field.ways.filter((dir) => dir !== heading)];
  const queue = [{ tile: body[0]!, back: OPPOSITE[heading] }];
  let canChaseTail = false;
  for (const { tile, back } of queue) {
    const step = steps[tile]! + 1;
    for (const dir of ways) {
      const next = field.exits[tile]![dir];
      if (dir === back || next === body[0] || cameFrom[next] !== NO_TILE) continue;
      if (!isOpen(field, next, step) || step < freeAfter[next]!) continue;
      canChaseTail ||= freeAfter[next]! > 0;
      steps[next] = step;
      cameFrom[next] = tile;
      if (ground[next] !== KEY) queue.push({ tile: next, back: OPPOSITE[dir] });
    }
  }
  return { cameFrom, room: queue.length, canChaseTail };
}

export function wayBetween(field: Field, from: Tile, to: Tile): Direction {
  return field.ways.find((dir) => field.exits[from]![dir] === to)!;
}

/** The field once the worm has followed a route, and eaten `growth` at its end. */
export function afterRoute(field: Field, route: readonly Tile[], growth: number): Field {
  const body = [...route.toReversed(), ...field.body].slice(0, field.length);
  const dug = field.ground.replaceAll(OBSTACLE, (stone, tile: Tile) =>
    route.includes(tile) ? FLOOR : stone,
  );
  return {
    ...field,
    ground: dug[body[0]!] === KEY ? withGatesSwapped(dug) : dug,
    body,
    length: field.length + growth,
    heading: wayBetween(field, body[1]!, body[0]!),
    eatingSteps: field.eatingSteps - route.length,
    beetles: field.beetles.slice(route.length),
  };
}
