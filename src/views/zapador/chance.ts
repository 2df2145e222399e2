import { percent } from '../../stage/words.ts';

/** Only a certainty is shown as 0 or as 100. */
export function hundredthsOf(chance: number): number {
  if (chance <= 0 || chance >= 1) return Math.round(chance) * 100;
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}

export function asPercent(chance: number): string {
  return percent(hundredthsOf(chance) / 100);
}
