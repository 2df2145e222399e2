import { LAWS as SOLO } from '../../rules/laws.ts';
import { walk } from './beetles.ts';
import { BED } from './levels/bed.ts';
import { COURTYARD } from './levels/courtyard.ts';
import { MEADOW } from './levels/meadow.ts';
import { WOOD } from './levels/wood.ts';

/** Version 1 of the adventure's laws, each under the number of its rule. */
export const LAWS = {
  /** LA1 */
  levels: [...BED, ...MEADOW, ...WOOD, ...COURTYARD],
  mostWaitingTurns: SOLO.mostWaitingTurns,
  /** LA3 */
  pillPoints: 100,
  /** LA7: the worm's steps to one of a beetle's. */
  stepsPerBeetle: 2,
  walk,
  /** LA10 */
  effectSteps: 40,
  minSpeed: SOLO.minSpeed,
  maxSpeed: SOLO.maxSpeed,
  inverted: SOLO.inverted.bind(SOLO),
};

export type Laws = Readonly<typeof LAWS>;
