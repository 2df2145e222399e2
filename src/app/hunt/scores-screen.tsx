import { Bug } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { LocalTable } from '../scores/tables.tsx';
import type { GameScreenProps } from '../shell/game-context.ts';
import { addressOf } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { highScores, PRACTICE } from '../storage/high-scores.ts';
import { historyEdition, listRuns } from '../storage/history.ts';
import { Unreadable } from '../storage/storage-notes.tsx';
import { BuildMark } from './buttons.tsx';
import { huntWords } from './words.ts';

/** A2. No run of a build is ranked, so all are in the one table. */
export function BuildScores({ context }: GameScreenProps): JSX.Element {
  const { id, name, build } = context;
  const runs = useLoaded(() => listRuns(id), [historyEdition.value]);
  const rows = runs && build!.table(runs, (entrants) => highScores(entrants, PRACTICE));
  return (
    <Page title={`${name}: ${words().highScores}`} back={addressOf(id)}>
      <BuildMark context={context} />
      <Unreadable />
      {rows && (
        <section class="card">
          <LocalTable label={words().highScores} rows={rows} />
          <Button icon={Bug} label={huntWords().report} href={addressOf(id, 'report')} />
        </section>
      )}
    </Page>
  );
}
