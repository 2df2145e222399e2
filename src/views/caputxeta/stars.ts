import { byLevel } from '../../stage/stars.ts';

/** V4 */
export const scheme = byLevel({ original: 20 });
