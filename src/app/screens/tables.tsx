import type { ComponentChildren, JSX } from 'preact';
import type { Setup } from '../../engine/contract.ts';
import { dictionary } from '../../stage/words.ts';
import { addressOf, go } from '../routes.ts';
import { SCORES_API } from '../shared-scores/server.ts';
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
  /** Goes under this device's table. The shared one arrives late, so nothing may follow it. */
  readonly children: ComponentChildren;
}

/** One set-up's high scores: those of this device, and beside them the shared ones. */
export function Tables({ gameId, setup, table, runs, children }: TablesProps): JSX.Element {
  return (
    <div class="tables" data-shared={SCORES_API !== ''}>
      <div class="stack">
        <section class="card">
          <h2>{own().local}</h2>
          <ScoreTable label={own().local} rows={highScores(runs, table)} onWatch={watchRecord} />
        </section>
        {children}
      </div>
      <SharedTable key={table} gameId={gameId} setup={setup} />
    </div>
  );
}
