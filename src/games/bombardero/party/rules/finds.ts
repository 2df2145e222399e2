import type { Tile } from '../../../../engine/board/grid.ts';
import { chance, type Dice, pickWeighted } from '../../../../engine/board/random.ts';

export const FIND_KINDS = ['bombs', 'reach', 'speed'] as const;
export type FindKind = (typeof FIND_KINDS)[number];

export const FIND_SYMBOLS: Readonly<Record<FindKind, string>> = {
  bombs: 'b',
  reach: 'r',
  speed: 's',
};

export interface Find {
  readonly tile: Tile;
  readonly kind: FindKind;
}

/** Bombs out at a time, their reach in tiles, and which of the `speeds` he walks at, from 1. */
export type Gear = Readonly<Record<FindKind, number>>;

/** P6 */
export const FIND_LAWS = {
  findsPerHundredWalls: 45,
  findOdds: [
    { kind: 'bombs', weight: 2 },
    { kind: 'reach', weight: 2 },
    { kind: 'speed', weight: 1 },
  ] as readonly { readonly kind: FindKind; readonly weight: number }[],
  firstGear: { bombs: 1, reach: 2, speed: 1 } as Gear,
  bestGear: { bombs: 5, reach: 6, speed: 4 } as Gear,
  /** In units a tick: a tile takes 25, 22, 19 and 17 ticks. */
  speeds: [400, 455, 527, 589] as readonly number[],
};

type FindLaws = Readonly<typeof FIND_LAWS>;

/** What these walls leave as they break. */
export function findsUnder(walls: readonly Tile[], dice: Dice, laws: FindLaws): Find[] {
  return walls
    .filter(() => chance(dice, laws.findsPerHundredWalls, 100))
    .map((tile) => ({ tile, kind: pickWeighted(dice, laws.findOdds).kind }));
}

export function improved(gear: Gear, kind: FindKind, laws: FindLaws): Gear {
  return { ...gear, [kind]: Math.min(gear[kind] + 1, laws.bestGear[kind]) };
}

/** Units a tick. */
export function speedWith(gear: Gear, laws: FindLaws): number {
  return laws.speeds[gear.speed - 1]!;
}
