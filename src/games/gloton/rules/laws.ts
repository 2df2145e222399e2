import { meet, speedOf } from '../../../engine/board/maze/walker.ts';
import { MAX_SCORE } from '../../../engine/limits.ts';
import { LEVELS } from './levels.ts';
import { startingPositions } from './pantry.ts';
import type { Ghost, Pantry } from './types.ts';

/** Version 1 of Glotón's laws, each under the number of its rule. */
export const LAWS = {
  /** G1 */
  levels: LEVELS,
  /** G3 */
  ticksBetweenGhosts: 200,
  /** G4 */
  speed: speedOf(6),
  /** G5 */
  foodPoints: 10,
  specialPoints: 50,
  /** G6. A ghost that is back rests a moment, so that the player sees it coming. */
  firstGhostPoints: 200,
  ticksEaten: 200,
  ticksOfRest: 100,
  /** G7 */
  lives: 3,
  /** G8 */
  lifePoints: 1000,

  /** G4 */
  ghostSpeed(ghost: Ghost): number {
    return ghost.inTrance ? this.speed / 2 : this.speed;
  },

  /** G5: the ticks of trance that a special food gives, whatever was left of the last. */
  tranceLength(pantry: Pantry): number {
    return this.levels[pantry.level - 1]!.trance;
  },

  /** G5: each trance counts its ghosts afresh. */
  firstPointsOfTrance(_pantry: Pantry): number {
    return this.firstGhostPoints;
  },

  /** G6: a ghost that has been eaten comes back out of trance. */
  fallsInTrance(ghost: Ghost): boolean {
    return ghost.phase !== 'eaten';
  },

  /** G6: what the ghost after one that gave these points gives. */
  nextGhostPoints(points: number): number {
    return Math.min(MAX_SCORE, 2 * points);
  },

  /** G7: an eaten ghost is off the board. */
  meets({ layout, eater }: Pantry, ghost: Ghost): boolean {
    return meet(layout, eater.position, ghost.position) && ghost.phase !== 'eaten';
  },

  /** G7: what a catch puts back. Eaten food stays eaten. */
  afterCatch({ layout }: Pantry): Partial<Pantry> {
    return startingPositions(layout);
  },

  /** G8 */
  pointsForClearing(pantry: Pantry): number {
    return this.lifePoints * pantry.lives;
  },
};

export type Laws = Readonly<typeof LAWS>;
