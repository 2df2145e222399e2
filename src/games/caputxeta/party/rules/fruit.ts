import { manhattan, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import { tileOf } from '../../../../engine/board/maze/walker.ts';
import { pickWeighted, randomBelow } from '../../../../engine/board/random.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import type { Laws } from './laws.ts';
import type { CaputxetaParty, Chase, Fruit, Round } from './types.ts';

type Now = Moment<CaputxetaParty>;

export function gatherFruit(chase: Chase, moment: Now): void {
  const here = tileOf(chase.girl.position);
  for (const fruit of chase.fruits) {
    if (fruit.tile === here) return gather(chase, fruit, moment);
  }
}

function gather(chase: Chase, fruit: Fruit, moment: Now): void {
  const { girl, layout, match } = chase;
  const { points } = moment.laws.fruits[fruit.kind];
  girl.gathered += points;
  match.seats[girl.seat]!.score += points;
  chase.fruits = chase.fruits.filter((other) => other !== fruit);
  const at = pointOf(layout, fruit.tile);
  moment.emit({ type: 'ate', seat: girl.seat, kind: fruit.kind, points, at });
  for (const { kind, tile } of growFruit(chase, moment.laws)) {
    moment.emit({ type: 'fruit-came', kind, at: pointOf(layout, tile) });
  }
}

/**
 * Puts out the fruit that is missing, and gives it. Each takes exactly two draws, so that every
 * girl of a cycle gets the same kinds in the same order, whichever way she runs.
 */
export function growFruit(round: Round, laws: Laws): Fruit[] {
  const had = round.fruits.length;
  for (let count = had; count < laws.fruitsOut; count++) {
    const { kind } = pickWeighted(round.fruitDice, laws.fruitOdds);
    const tile = freeTileFrom(round, laws, randomBelow(round.fruitDice, round.layout.paths.length));
    if (tile !== undefined) round.fruits = [...round.fruits, { kind, tile }];
  }
  return round.fruits.slice(had);
}

/** The first free path from this one on that is far enough from her; without room, any free one. */
function freeTileFrom(
  { layout, girl, fruits }: Round,
  laws: Laws,
  first: number,
): Tile | undefined {
  const { paths } = layout;
  const here = tileOf(girl.position);
  let near: Tile | undefined;
  for (let step = 0; step < paths.length; step++) {
    const tile = paths[(first + step) % paths.length]!;
    if (tile === here || fruits.some((fruit) => fruit.tile === tile)) continue;
    if (manhattan(layout, here, tile) >= laws.leastDistance) return tile;
    near ??= tile;
  }
  return near;
}
