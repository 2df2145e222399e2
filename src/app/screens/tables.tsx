import type { JSX } from 'preact';
import type { Setup } from '../../engine/contract.ts';
import { dictionary } from '../../stage/words.ts';
import { addressOf, go } from '../routes.ts';
import { SharedTable } from '../shared-scores/shared-table.tsx';
import type { RunRecord } from '../storage/history.ts';
import { highScores } from '../storage/tables.ts';
import { ScoreTable } from './score-table.tsx';

const own = dictionary({
  en: { local: 'On this device' },
  es: { local: 'En este dispositivo' },
  ca: { local: 'En este dispositiu' },
});

export function watchRecord({ game, id }: RunRecord): void {
  go(addressOf(game, 'watch', { run: id }));
}

interface TablesProps {
  readonly gameId: string;
  readonly setup: Setup;
  readonly table: string;
  readonly runs: readonly RunRecord[];
}

/** One set-up's high scores: those of this device, and beside them the shared ones. */
export function Tables({ gameId, setup, table, runs }: TablesProps): JSX.Element {
  return (
    <div class="tables">
      <section class="card">
        <h2>{own().local}</h2>
        <ScoreTable label={own().local} rows={highScores(runs, table)} onWatch={watchRecord} />
      </section>
      <SharedTable key={table} gameId={gameId} setup={setup} />
    </div>
  );
}
