import { ArrowRight, Eye, House, RotateCcw, StepForward, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isFinished } from '../../engine/state.ts';
import { intentOf } from '../../stage/input/keyboard.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { language, number } from '../../stage/words.ts';
import { useToday } from '../daily/days.ts';
import { ShareResult } from '../daily/share-result.tsx';
import { addressOf } from '../routes.ts';
import { Cast } from '../screens/cast.tsx';
import { ScoreTable } from '../screens/score-table.tsx';
import { SendButton } from '../shared-scores/send-button.tsx';
import {
  historyEdition,
  idOf,
  lastName,
  listRuns,
  nameRun,
  recordRun,
  type RunRecord,
} from '../storage/history.ts';
import { highScores, PRACTICE, tableKeyOf } from '../storage/tables.ts';
import { words } from '../words.ts';
import { Tools, WayBack } from '../workshop/entry.tsx';
import { goOnFromLevel, needsItsSeed, playAgain } from './again.ts';
import { NameForm } from './name-form.tsx';
import { showInAddress } from './opening.ts';
import { outcomeWords } from './outcome-words.ts';
import type { Session } from './session.ts';
import { playWords } from './words.ts';
import './outcome.css';

interface OutcomeProps {
  readonly session: Session;
  /** It is there unseen while the board is frozen, so that the run is recorded at once. */
  readonly isShown: boolean;
  readonly onHide: () => void;
}

interface Standing {
  readonly record: RunRecord;
  readonly table: readonly RunRecord[];
  /** It came with no name. What is typed is stored at once, so the record cannot tell. */
  readonly wasUnnamed: boolean;
  readonly offered?: string;
}

/** The cleared, lost and won screens. */
export function Outcome({ session, isShown, onHide }: OutcomeProps): JSX.Element | null {
  const { run, cabinet } = session;
  const { view, host } = cabinet;
  const standing = useStanding(session);
  const isOver = isFinished(run);
  const [wantsField, setWantsField] = useState<boolean>();

  useLayoutEffect(() => {
    if (run.status === 'playing') return;
    showInAddress(run.status, session, isOver ? idOf(session) : undefined);
  }, [session, run, isOver]);

  if (!isShown || run.status === 'playing' || (isOver && !standing)) return null;

  function onKeyDown(event: KeyboardEvent): void {
    const intent = intentOf(event);
    if (!isOver || (intent !== 'undo' && intent !== 'restart')) return;
    event.preventDefault();
    session.controls.press(intent);
  }

  const { title, lang, beneath } = headingOf(session, run.status);
  const { cause } = run.look();
  const { from } = session.ticket;
  const leadsOn = run.status === 'won' && (from !== undefined || view.leadsOn?.(run.setup));
  const isListed = standing?.table.some(({ id }) => id === standing.record.id) ?? false;
  const isNaming = isListed && (wantsField ?? standing!.wasUnnamed);
  const highScore = isListed && (
    <HighScore
      standing={standing!}
      isNaming={isNaming}
      canUndo={run.canUndo}
      onNaming={setWantsField}
    />
  );
  return (
    <Dialog
      title={title}
      titleLang={lang}
      picture={run.status !== 'lost' && <Cast view={view} />}
      onCancel={onHide}
      onKeyDown={onKeyDown}
    >
      <div class="result stack">
        {beneath && <p class="beneath">{beneath}</p>}
        {cause && <p>{view.words().causes[cause] ?? outcomeWords().ended}</p>}
        <p class="points">
          <span class="soft">{words().score}</span> <b>{number(run.score)}</b>
        </p>
        {isOver && <Challenge score={run.score} beat={session.ticket.beat} />}
        {view.Summary && <view.Summary run={run} from={from} host={host} isNaming={isNaming} />}
        {standing && !isNaming && <SendButton record={standing.record} />}
        {standing && <ShareResult cabinet={cabinet} record={standing.record} />}
      </div>
      <div class="onward">
        {!isNaming && highScore}
        <div class="ways stack">
          {isNaming && highScore}
          <WayBack session={session} />
          <WaysOn session={session} hasTurn={!leadsOn && !isNaming} />
          <div class="exits">
            <Button
              kind="quiet"
              icon={House}
              label={words().toStart}
              href={addressOf(cabinet.id)}
            />
            <Button kind="quiet" icon={Eye} label={outcomeWords().seeBoard} onClick={onHide} />
            <Tools kind="quiet" cabinet={cabinet} run={run} onTest={onHide} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** Records a finished run, and follows its place in its table. */
function useStanding(session: Session): Standing | undefined {
  const recorded = useLoaded(async () => isFinished(session.run) && recordRun(session), [session]);
  const offer = useMemo(async () => (recorded ? lastName() : undefined), [recorded]);
  return useLoaded(async () => {
    if (!recorded) return undefined;
    const runs = await listRuns(recorded.game);
    const record = runs.find(({ id }) => id === recorded.id) ?? recorded;
    // A view keeps its own records of the boards that it supplies, and asks for no name.
    const isOwn = record.ticket.from !== undefined;
    const table = isOwn ? [] : highScores(runs, tableKeyOf(record));
    return { record, table, wasUnnamed: recorded.name === undefined, offered: await offer };
  }, [recorded, historyEdition.value]);
}

function headingOf(
  { cabinet }: Session,
  status: 'cleared' | 'lost' | 'won',
): { title: string; lang?: string; beneath?: string } {
  const own = status === 'won' ? undefined : cabinet.view.headings?.[status];
  if (!own) return { title: outcomeWords()[status] };
  const translation = status === 'lost' ? outcomeWords().lost : outcomeWords().keepItUp;
  return {
    title: own.text,
    lang: own.lang,
    beneath: own.lang === language.value ? '' : translation,
  };
}

function Challenge({ score, beat }: { score: number; beat?: number }): JSX.Element | null {
  if (beat === undefined) return null;
  return <p>{score > beat ? outcomeWords().beaten(beat) : outcomeWords().notBeaten(beat)}</p>;
}

interface HighScoreProps {
  readonly standing: Standing;
  readonly isNaming: boolean;
  readonly canUndo: boolean;
  readonly onNaming: (isNaming: boolean) => void;
}

function HighScore({ standing, isNaming, canUndo, onNaming }: HighScoreProps): JSX.Element {
  const { record, table } = standing;
  const isPractice = tableKeyOf(record) === PRACTICE;
  const label = isPractice ? outcomeWords().practice : words().highScores;
  const news = isPractice ? outcomeWords().newPractice : outcomeWords().newHighScore;
  return (
    <section class="stack high-score">
      <h3>{isNaming ? news : label}</h3>
      {isNaming ? (
        <NameForm
          initial={record.name}
          offered={standing.offered}
          leavesKeys={canUndo}
          onType={(typed) => void nameRun(record, typed)}
          onName={(name) => void nameRun(record, name).then(() => onNaming(false))}
        />
      ) : (
        <ScoreTable label={label} rows={table} mine={record.id} onRename={() => onNaming(true)} />
      )}
    </section>
  );
}

/** `hasTurn` is false while the main thing to do is to give a name, or the view's own next board. */
function WaysOn({ session, hasTurn }: { session: Session; hasTurn: boolean }): JSX.Element {
  const { run } = session;
  const { setup, level } = run;
  const day = useToday();
  useEffect(() => {
    if (hasTurn) document.querySelector<HTMLElement>('dialog .main')?.focus();
  }, [hasTurn]);

  if (run.status === 'cleared') {
    return (
      <Button
        kind="main"
        autofocus
        icon={ArrowRight}
        label={outcomeWords().next}
        onClick={() => session.next()}
      />
    );
  }
  const isPastDay = (setup.daily ?? day) !== day && !needsItsSeed(session);
  const canGoOn = run.status === 'lost' && level > setup.level;
  return (
    <div class="row">
      <Button
        kind={hasTurn ? 'main' : undefined}
        icon={RotateCcw}
        label={isPastDay ? outcomeWords().today : outcomeWords().again}
        onClick={() => playAgain(session)}
      />
      {run.canUndo && (
        <Button icon={Undo2} label={playWords().undo} onClick={() => session.undo()} />
      )}
      {canGoOn && (
        <Button
          icon={StepForward}
          label={outcomeWords().goOn(level)}
          onClick={() => goOnFromLevel(session)}
        />
      )}
    </div>
  );
}
