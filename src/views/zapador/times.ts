import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import type { Zapador } from '../../games/zapador/rules/types.ts';
import type { Win } from '../../stage/view.ts';
import { number } from '../../stage/words.ts';

export function seconds(ticks: number): string {
  return `${number(ticks / TICKS_PER_SECOND)} s`;
}

/** The fastest win without help in each table. */
export function bestWins(wins: readonly Win<Zapador>[]): Map<string, Win<Zapador>> {
  const best = new Map<string, Win<Zapador>>();
  for (const win of wins) {
    if (win.table === undefined || win.assisted) continue;
    if (win.clock < (best.get(win.table)?.clock ?? Infinity)) best.set(win.table, win);
  }
  return best;
}
