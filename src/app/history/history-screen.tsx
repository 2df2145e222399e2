import { Eye, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { modesOf } from '../../engine/contract/ruleset.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { colourOfSeat } from '../../stage/party/seats.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import type { View } from '../../stage/view.ts';
import { duration, language, number } from '../../stage/words.ts';
import { SendButton } from '../scores/shared/send-button.tsx';
import { TablePicker, tablesOf } from '../scores/table-picker.tsx';
import { watchRecord } from '../scores/tables.tsx';
import type { GameContext, GameScreenProps } from '../shell/game-context.ts';
import { addressOf } from '../shell/routes.ts';
import { nameOfLevel, words } from '../shell/words.ts';
import { Stars } from '../stars/stars.tsx';
import { isUnreadable } from '../storage/database.ts';
import { PRACTICE, tableKeyOf } from '../storage/high-scores.ts';
import { currentRuns, historyEdition, type RunRecord } from '../storage/history.ts';
import { MayBeDeleted, Unreadable } from '../storage/storage-notes.tsx';
import { Statistics } from './statistics.tsx';
import { historyWords } from './words.ts';
import './history.css';

const RUNS_PER_PAGE = 20;

export function HistoryScreen({ context }: GameScreenProps): JSX.Element {
  const { id, name, view } = context;
  const runs = useLoaded(() => currentRuns(id), [historyEdition.value]);
  return (
    <Page title={`${name}: ${words().history}`} back={addressOf(id)}>
      <Unreadable />
      {runs?.length === 0 && !isUnreadable.value && <p class="card">{historyWords().none}</p>}
      {runs && runs.length > 0 && (
        <>
          {hasTables(runs[0]!) && <Progress view={view} runs={runs.filter(isFinished)} />}
          <RunList context={context} runs={runs.toReversed()} />
          <MayBeDeleted />
        </>
      )}
    </Page>
  );
}

/** A match has its wins, and an adventure its stars. */
function hasTables({ wins, stars }: RunRecord): boolean {
  return wins === undefined && stars === undefined;
}

interface RunsProps {
  readonly view: View;
  readonly runs: readonly RunRecord[];
}

/** Scores compare only within a table, so the statistics are of one: at first, the last played. */
function Progress({ view, runs }: RunsProps): JSX.Element {
  const ranked = runs.filter((run) => tableKeyOf(run) !== PRACTICE);
  const tables = tablesOf(view.game, [
    ...new Map(ranked.map((run) => [run.table, run.options])).values(),
  ]);
  const [chosen, setChosen] = useState(ranked.at(-1)?.table ?? PRACTICE);
  return (
    <section class="card">
      {chosen === PRACTICE && <h2>{historyWords().practice}</h2>}
      <TablePicker view={view} tables={tables} value={chosen} onChange={setChosen} />
      <Statistics runs={runs.filter((run) => tableKeyOf(run) === chosen)} />
    </section>
  );
}

/** The view's names for the boards that it supplied, by the runs' `from`. */
async function boardNamesOf(
  { view, host }: GameContext,
  runs: readonly RunRecord[],
): Promise<Map<string | undefined, string | undefined>> {
  const origins = new Set(runs.flatMap(({ ticket: info }) => info.from ?? []));
  const names = new Map<string | undefined, string | undefined>();
  // One by one and in order, a large file of levels is read once.
  for (const from of [...origins].sort()) names.set(from, await view.boardName?.(from, host));
  return names;
}

function RunList({
  context,
  runs,
}: {
  context: GameContext;
  runs: readonly RunRecord[];
}): JSX.Element | null {
  const [shown, setShown] = useState(RUNS_PER_PAGE);
  const names = useLoaded(() => boardNamesOf(context, runs.slice(0, shown)), [runs, shown]);
  if (!names) return null;
  return (
    <section class="card">
      <h2>{historyWords().runs}</h2>
      <ol class="runs">
        {runs.slice(0, shown).map((run) => (
          <RunRow
            key={run.id}
            view={context.view}
            run={run}
            boardName={names.get(run.ticket.from)}
          />
        ))}
      </ol>
      {runs.length > shown && (
        <Button label={historyWords().more} onClick={() => setShown(shown + RUNS_PER_PAGE)} />
      )}
    </section>
  );
}

/** What was played: a board, a set-up of the view's own, or the level that was reached. */
function nameOfPlayed(view: View, run: RunRecord, mode: string): string {
  if (run.hasBoard) return historyWords().ownBoard;
  const [setup] = run.table === undefined ? [] : tablesOf(view.game, [run.options]).values();
  const variant = setup?.level === run.level ? view.variantName?.(setup) : undefined;
  return variant ?? nameOfLevel(view, mode, run.level);
}

/** A run's score, or each player's wins in a match; and how it stands. */
function Headline({ run }: { readonly run: RunRecord }): JSX.Element {
  const { wins, ticket, score, status } = run;
  const ofSeat = (count: number, seat: number): string =>
    `${ticket.players?.[seat]?.name ?? colourOfSeat(seat)} ${number(count)}`;
  return (
    <>
      <b>{wins?.map(ofSeat).join(' · ') ?? number(score)}</b>
      {!(wins && isFinished(run)) && ` · ${historyWords().statuses[status]}`}
      {Boolean(run.stars) && (
        <>
          {' '}
          <Stars earned={run.stars!} />
        </>
      )}
    </>
  );
}

function RunRow({
  view,
  run,
  boardName,
}: {
  view: View;
  run: RunRecord;
  boardName?: string;
}): JSX.Element {
  const when = new Date(run.at).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const { mode, daily } = run.options;
  const isKnownMode = typeof mode === 'string' && Object.hasOwn(modesOf(view.game), mode);
  const facts = [
    daily !== undefined && words().daily,
    isKnownMode && mode !== 'original' && view.words().modes[mode]!.name,
    boardName ?? (isKnownMode && nameOfPlayed(view, run, mode)),
    view.timeOf?.(run.clock) ?? duration(run.ticks),
    tableKeyOf(run) === PRACTICE && hasTables(run) && historyWords().practice,
  ];
  return (
    <li>
      <div class="row">
        <p>
          <Headline run={run} />
          <span class="soft">{facts.filter(Boolean).join(' · ')}</span>
          <span class="soft">{when}</span>
        </p>
        {!isFinished(run) && (
          <Button
            kind="icon"
            icon={Play}
            label={`${words().continue} ${when}`}
            href={addressOf(run.game, 'paused', { run: run.id })}
          />
        )}
        <Button
          kind="icon"
          icon={Eye}
          label={`${historyWords().watch} ${when}`}
          onClick={() => watchRecord(run)}
        />
      </div>
      <SendButton record={run} />
    </li>
  );
}
