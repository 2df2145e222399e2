import type { Setup } from '../engine/contract/game.ts';

/** R3: until its day is over, a daily challenge's shared games can be neither watched nor raced. */
export function isStillSecret({ daily }: Pick<Setup, 'daily'>, today: string): boolean {
  return daily !== undefined && daily >= today;
}
