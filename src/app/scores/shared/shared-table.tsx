import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Replay } from '../../../engine/run/replay.ts';
import { isStillSecret } from '../../../session/secrecy.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { useToday } from '../../shell/days.ts';
import { notify } from '../../shell/notices.tsx';
import { go, route } from '../../shell/routes.ts';
import { historyEdition } from '../../storage/history.ts';
import { ScoreTable } from '../score-table.tsx';
import { fetchReplay, fetchTable, type SharedPage, type SharedScore } from '../sending/api.ts';
import { sharedWords } from './words.ts';

/** Nothing while the server is away, or if a second press or Back has left this screen meanwhile. */
async function replayToOpen({ id }: SharedScore): Promise<Replay | undefined> {
  const here = route.peek();
  const replay = await fetchReplay(id);
  if (!replay) notify(sharedWords().away);
  return route.peek() === here ? replay : undefined;
}

async function watchShared(row: SharedScore): Promise<void> {
  const { watchAddress } = await import('../../sharing/links.ts');
  const replay = await replayToOpen(row);
  if (replay) go(watchAddress(replay));
}

async function raceShared(row: SharedScore): Promise<void> {
  const { raceAgainst } = await import('../../sharing/files.ts');
  const replay = await replayToOpen(row);
  if (replay) raceAgainst({ replay, name: row.name }, false);
}

interface Fetched extends SharedPage {
  /** The server gave no answer for one of the pages. */
  readonly isAway?: boolean;
}

async function fetchPages(gameId: string, setup: Setup, count: number): Promise<Fetched> {
  let table: SharedPage = { scores: [] };
  for (let pages = 0; pages === 0 || (pages < count && table.next); pages++) {
    const page = await fetchTable(gameId, setup, table.next);
    if (!page) return { scores: table.scores, isAway: true };
    table = { scores: [...table.scores, ...page.scores], next: page.next };
  }
  return table;
}

/** A set-up's shared table, where the arcade comes from a server. */
export function SharedTable({
  gameId,
  setup,
}: {
  gameId: string;
  setup: Setup;
}): JSX.Element | null {
  const [pages, setPages] = useState(1);
  const [tries, setTries] = useState(1);
  const day = useToday();
  const table = useLoaded(
    () => fetchPages(gameId, setup, pages),
    [pages, tries, historyEdition.value],
  );
  if (!table) return null;
  const { scores: rows, isAway } = table;
  const isSecret = isStillSecret(setup, day);
  return (
    <section class="card">
      <h2>{sharedWords().table}</h2>
      {(!isAway || rows.length > 0) && (
        <ScoreTable
          label={sharedWords().table}
          rows={rows}
          onWatch={isSecret ? undefined : (row) => void watchShared(row)}
          onRace={isSecret ? undefined : (row) => void raceShared(row)}
        />
      )}
      {isSecret && rows.length > 0 && <p class="soft">{sharedWords().notYet}</p>}
      {table.next && <Button label={sharedWords().more} onClick={() => setPages(pages + 1)} />}
      {isAway && (
        <>
          <p role="status">{sharedWords().away}</p>
          <Button label={sharedWords().retry} onClick={() => setTries(tries + 1)} />
        </>
      )}
    </section>
  );
}
