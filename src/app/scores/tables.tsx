import { Flag } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '../../engine/contract/game.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { dictionary } from '../../stage/words.ts';
import { addressOf, go } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { highScores } from '../storage/high-scores.ts';
import { lastName, nameRun, type RunRecord } from '../storage/history.ts';
import { NameForm } from './name-form.tsx';
import { ScoreTable } from './score-table.tsx';
import { SCORES_API } from './shared/server.ts';
import { SharedTable } from './shared/shared-table.tsx';

const own = dictionary({
  en: {
    local: 'On this device',
    raceBest: 'Race your best',
    rename: 'Change name',
    sent: 'The shared table keeps the name that was sent.',
  },
  es: {
    local: 'En este dispositivo',
    raceBest: 'Correr contra tu récord',
    rename: 'Cambiar el nombre',
    sent: 'La tabla compartida conserva el nombre que se envió.',
  },
  ca: {
    local: 'En este dispositiu',
    raceBest: 'Corre contra el teu rècord',
    rename: 'Canvia el nom',
    sent: 'La taula compartida conserva el nom que es va enviar.',
  },
});

export function watchRecord({ game, id }: RunRecord): void {
  go(addressOf(game, 'watch', { run: id }));
}

function raceRecord({ game, id }: RunRecord): void {
  go(addressOf(game, 'race', { run: id }));
}

/** A table of this device: its games can be watched, and its names changed. */
export function LocalTable({
  label,
  rows,
}: {
  label: string;
  rows: readonly RunRecord[];
}): JSX.Element {
  const [renamed, setRenamed] = useState<RunRecord>();
  const offered = useLoaded(lastName, [rows]);
  const close = (): void => setRenamed(undefined);

  function rename(name: string): void {
    void nameRun(renamed!, name);
    close();
  }

  return (
    <>
      <ScoreTable label={label} rows={rows} onWatch={watchRecord} onRename={setRenamed} />
      {renamed && (
        <Dialog title={own().rename} onCancel={close}>
          <NameForm initial={renamed.name} offered={offered} onName={rename} />
          {renamed.sharing === 'sent' && <p class="soft">{own().sent}</p>}
          <Button kind="quiet" label={words().close} onClick={close} />
        </Dialog>
      )}
    </>
  );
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
  const rows = highScores(runs, table);
  const [best] = rows;
  return (
    <div class="tables" data-shared={SCORES_API !== ''}>
      <div class="stack">
        <section class="card">
          <h2>{own().local}</h2>
          <LocalTable label={own().local} rows={rows} />
          {best && <Button icon={Flag} label={own().raceBest} onClick={() => raceRecord(best)} />}
        </section>
        {children}
      </div>
      {SCORES_API && <SharedTable key={table} gameId={gameId} setup={setup} />}
    </div>
  );
}
