import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '../../engine/contract.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { today } from '../daily/days.ts';
import { notify } from '../notices.tsx';
import { go } from '../routes.ts';
import { ScoreTable } from '../screens/score-table.tsx';
import { historyEdition } from '../storage/history.ts';
import { fetchReplay, fetchTable, type SharedPage, type SharedScore } from './api.ts';
import { sharedWords } from './words.ts';

async function watchShared({ id }: SharedScore): Promise<void> {
  const replay = await fetchReplay(id);
  const { watchAddress } = await import('../workshop/links.ts');
  if (replay) go(watchAddress(replay));
  else notify(sharedWords().away);
}

async function fetchPages(
  gameId: string,
  setup: Setup,
  count: number,
): Promise<SharedPage | undefined> {
  let table = await fetchTable(gameId, setup);
  for (let pages = 1; pages < count && table?.next; pages++) {
    const page = await fetchTable(gameId, setup, table.next);
    if (!page) break;
    table = { scores: [...table.scores, ...page.scores], next: page.next };
  }
  return table;
}

/** A set-up's shared table. On a static host or offline it simply does not appear. */
export function SharedTable({
  gameId,
  setup,
}: {
  gameId: string;
  setup: Setup;
}): JSX.Element | null {
  const [pages, setPages] = useState(1);
  const table = useLoaded(() => fetchPages(gameId, setup, pages), [pages, historyEdition.value]);
  if (!table) return null;
  const rows = table.scores;
  const isSecret = setup.daily !== undefined && setup.daily >= today();
  return (
    <section class="card">
      <h2>{sharedWords().table}</h2>
      <ScoreTable
        label={sharedWords().table}
        rows={rows}
        onWatch={isSecret ? undefined : (row) => void watchShared(row)}
      />
      {isSecret && rows.length > 0 && <p class="soft">{sharedWords().notYet}</p>}
      {table.next && <Button label={sharedWords().more} onClick={() => setPages(pages + 1)} />}
    </section>
  );
}
