import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { optionsFromText, optionsOf } from '../../engine/run/setup.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { dictionary } from '../../stage/words.ts';
import type { GameScreenProps } from '../shell/game-context.ts';
import { addressOf, rename } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { highScores, PRACTICE, tableKeyOf } from '../storage/high-scores.ts';
import { amendRuns, historyEdition, listRuns, type RunRecord } from '../storage/history.ts';
import { Unreadable } from '../storage/storage-notes.tsx';
import { presetsOf, TablePicker, tablesOf } from './table-picker.tsx';
import { LocalTable, Tables } from './tables.tsx';

const own = dictionary({
  en: {
    practice: 'Practice',
    about: 'Games with help, on a board of your own, or begun past level 1.',
    empty: 'Empty',
    question: 'Empty the practice table?',
    stay: 'The games stay in your history.',
    cancel: 'Cancel',
  },
  es: {
    practice: 'Práctica',
    about: 'Partidas con ayuda, en un tablero propio o empezadas más allá del nivel 1.',
    empty: 'Vaciar',
    question: '¿Vaciar la tabla de práctica?',
    stay: 'Las partidas seguirán en tu historial.',
    cancel: 'Cancelar',
  },
  ca: {
    practice: 'Pràctica',
    about: 'Partides amb ajuda, en un tauler propi o començades més enllà del nivell 1.',
    empty: 'Buida',
    question: 'Vols buidar la taula de pràctica?',
    stay: 'Les partides continuaran en el teu historial.',
    cancel: 'Cancel·la',
  },
});

export function ScoresScreen({ context, params }: GameScreenProps): JSX.Element {
  const { id, name, view } = context;
  const { game } = view;
  const runs = useLoaded(() => listRuns(id), [historyEdition.value]);
  const asked = optionsFromText(game, params);
  const [chosen, setChosen] = useState(() => {
    const [first] = tablesOf(game, [asked, { mode: asked.mode }, {}]).keys();
    return first!;
  });
  const played = new Map(runs?.filter((run) => run.table).map((run) => [run.table, run.options]));
  const tables = tablesOf(game, [...presetsOf(game), asked, ...[...played.values()].reverse()]);

  function choose(table: string): void {
    setChosen(table);
    rename(
      addressOf(id, 'scores', {
        ...optionsOf(tables.get(table)!),
        seed: undefined,
        rules: undefined,
      }),
    );
  }

  return (
    <Page title={`${name}: ${words().highScores}`} back={addressOf(id)}>
      <Unreadable />
      {runs && (
        <>
          <TablePicker view={view} tables={tables} value={chosen} onChange={choose} />
          <Tables gameId={id} setup={tables.get(chosen)!} table={chosen} runs={runs}>
            <PracticeTable runs={runs} />
          </Tables>
        </>
      )}
    </Page>
  );
}

function PracticeTable({ runs }: { readonly runs: readonly RunRecord[] }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const rows = highScores(runs, PRACTICE);

  function empty(): void {
    setAsking(false);
    void amendRuns(
      runs.filter((run) => tableKeyOf(run) === PRACTICE && !run.unlisted),
      { unlisted: true },
    );
  }

  return (
    <section class="card">
      <h2>{own().practice}</h2>
      <p class="soft">{own().about}</p>
      {rows.length > 0 && (
        <>
          <LocalTable label={own().practice} rows={rows} />
          <div class="row">
            <Button icon={Trash2} label={own().empty} onClick={() => setAsking(true)} />
          </div>
        </>
      )}
      {isAsking && (
        <Dialog title={own().question} onCancel={() => setAsking(false)}>
          <p>{own().stay}</p>
          <div class="row">
            <Button autofocus label={own().cancel} onClick={() => setAsking(false)} />
            <Button kind="main" label={own().empty} onClick={empty} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
