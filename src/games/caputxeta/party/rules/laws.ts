import { meet, speedOf } from '../../../../engine/board/maze/walker.ts';
import { MATCH_LAWS } from '../../../../engine/party/match.ts';
import { LAWS as SOLO } from '../../rules/laws.ts';
import { ARENAS } from './arenas.ts';
import type { Chase, Wolf } from './types.ts';

/** Version 1 of the laws of Caputxeta's party: P7. */
export const LAWS = {
  ...MATCH_LAWS,
  defaultWins: 1,
  arenas: ARENAS,
  roundTicks: 4500,

  girlSpeed: speedOf(5),
  wolfSpeed: speedOf(4.5),
  /** The game's own wolves make them up to this many. */
  leastWolves: 2,
  /** In thousandths: the chance that one of those takes the shortest way at a junction. */
  cunning: 750,

  fruits: SOLO.fruits,
  fruitOdds: SOLO.fruitOdds,
  fruitsOut: 5,
  leastDistance: 5,

  catchPoints: 200,
  safeTicks: 200,

  catches({ layout, girl }: Chase, wolf: Wolf): boolean {
    return girl.safeFor === 0 && meet(layout, girl.position, wolf.position);
  },

  /** Who takes a win once every seat has been the girl: the most points, and a tie shares it. */
  takersOf({ match: { seats } }: Chase): number[] {
    const most = Math.max(...seats.map(({ score }) => score));
    return seats.flatMap(({ score }, seat) => (score === most ? [seat] : []));
  },
};

export type Laws = Readonly<typeof LAWS>;
