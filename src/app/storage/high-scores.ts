import { isFinished } from '../../engine/contract/state.ts';
import type { RunRecord } from './history.ts';

const TABLE_ROWS = 5;
export const PRACTICE = 'practice';

type Entrant = Pick<RunRecord, 'table' | 'assisted' | 'status' | 'score' | 'unlisted'>;

/** A3: an unranked or assisted run goes in the game's practice table. */
export function tableKeyOf({ table, assisted }: Pick<Entrant, 'table' | 'assisted'>): string {
  return table === undefined || assisted ? PRACTICE : table;
}

/** A2, from one game's runs, oldest first: on equal points the later player takes the row. */
export function highScores<T extends Entrant>(runs: readonly T[], key: string): T[] {
  const byScore = new Map<number, T>();
  for (const run of runs) {
    if (isFinished(run) && run.score > 0 && !run.unlisted && tableKeyOf(run) === key) {
      byScore.set(run.score, run);
    }
  }
  return [...byScore.values()].sort((a, b) => b.score - a.score).slice(0, TABLE_ROWS);
}
