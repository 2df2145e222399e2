import { speedOf } from '../../../../engine/board/maze/walker.ts';
import { LAWS as SOLO_LAWS } from '../../rules/laws.ts';
import { BAKERY } from './levels/bakery.ts';
import { CELLAR } from './levels/cellar.ts';
import { COLD_STORE } from './levels/cold-store.ts';
import { GREENHOUSE } from './levels/greenhouse.ts';
import type { Level } from './types.ts';

/** Version 1 of the adventure's laws, each under the number of its rule. */
export const LAWS = {
  ...SOLO_LAWS,
  /** GA1 */
  levels: [...BAKERY, ...COLD_STORE, ...GREENHOUSE, ...CELLAR] as readonly Level[],
  /** GA2, GA3. Slower than he is, so that he can shake them off. */
  hunterSpeed: speedOf(4),
  /** GA3: tiles ahead of him. */
  ambushLead: 6,
  /** GA4 */
  runawaySpeed: speedOf(4.5),
  runawayAlarm: 5,
  runawayPoints: 200,
  /** GA6: what is left of a speed. */
  syrupShare: 1 / 2,
};

export type Laws = Readonly<typeof LAWS>;
