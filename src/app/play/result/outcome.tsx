import { ArrowRight, Eye, House, RotateCcw, StepForward, Swords, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isFinished } from '../../../engine/contract/state.ts';
import { intentOf } from '../../../stage/input/keyboard.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Dialog } from '../../../stage/ui/dialog.tsx';
import { lazy, useLoaded } from '../../../stage/ui/loading.tsx';
import { Figures } from '../../../stage/ui/page.tsx';
import { language, number } from '../../../stage/words.ts';
import { ShareResult } from '../../daily/share-result.tsx';
import type { RaceInPlay } from '../../race/race-in-play.tsx';
import { NameForm } from '../../scores/name-form.tsx';
import { ScoreTable } from '../../scores/score-table.tsx';
import { SendButton } from '../../scores/shared/send-button.tsx';
import { useToday } from '../../shell/days.ts';
import type { GameContext } from '../../shell/game-context.ts';
import { Cast } from '../../shell/preview.tsx';
import { addressOf } from '../../shell/routes.ts';
import { words } from '../../shell/words.ts';
import { StarResult, useStarStanding } from '../../stars/star-result.tsx';
import { highScores, PRACTICE, tableKeyOf } from '../../storage/high-scores.ts';
import {
  historyEdition,
  idOf,
  lastName,
  listRuns,
  nameRun,
  type RunRecord,
} from '../../storage/history.ts';
import { Tools, WayBack } from '../../tools/entry.tsx';
import { goOnFromLevel, needsItsSeed, playAgain } from '../again.ts';
import { showInAddress } from '../opening.ts';
import type { Play } from '../play.ts';
import { playWords } from '../words.ts';
import { outcomeWords } from './words.ts';
import './outcome.css';

const ChallengeDialog = lazy(
  async () => (await import('../../race/challenge-dialog.tsx')).ChallengeDialog,
);

interface OutcomeProps {
  readonly play: Play;
  readonly race: RaceInPlay | undefined;
  /** It is there unseen while the board is frozen, so that its code and its table are ready. */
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
export function Outcome({ play, race, isShown, onHide }: OutcomeProps): JSX.Element | null {
  const { run, context } = play;
  const { view, host, build } = context;
  const standing = useStanding(context, play.session.result.value);
  const stars = useStarStanding(play);
  const isOver = isFinished(run);
  const [wantsField, setWantsField] = useState<boolean>();

  useLayoutEffect(() => {
    if (run.status === 'playing') return;
    showInAddress(run.status, play, isOver ? idOf(play) : undefined);
  }, [play, run, isOver]);

  if (!isShown || run.status === 'playing' || (isOver && !standing)) return null;

  function onKeyDown(event: KeyboardEvent): void {
    const intent = intentOf(event);
    if (!isOver || (intent !== 'undo' && intent !== 'restart')) return;
    event.preventDefault();
    play.input.press(intent);
  }

  const { title, lang, beneath } = headingOf(play, run.status);
  const { cause } = run.look();
  const { from, beat } = play.info;
  const isReply = race?.isChallenge ?? beat !== undefined;
  const isAdventure = run.ruleset.starMarks !== undefined;
  const isOnMap = isAdventure && run.setup.board === undefined;
  const leadsOn =
    run.status === 'won' && (from !== undefined || isOnMap || view.leadsOn?.(run.setup));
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
        {isAdventure ? <LevelFigures play={play} /> : <Points score={run.score} />}
        {stars && <StarResult standing={stars} run={run} />}
        {isOver && <ScoreToBeat score={run.score} beat={beat} />}
        {race && <race.Result />}
        {view.Summary && (
          <view.Summary
            run={run}
            from={from}
            notes={play.info.notes}
            host={host}
            isNaming={isNaming}
          />
        )}
        {standing && !isNaming && <SendButton record={standing.record} />}
        {build && <build.Buttons play={play} place="result" />}
        {standing && !isAdventure && !build && (
          <ChallengeButton play={play} isReply={isReply} name={standing.record.name} />
        )}
        {standing && <ShareResult context={context} record={standing.record} />}
      </div>
      <div class="onward">
        {!isNaming && highScore}
        <div class="ways stack">
          {isNaming && highScore}
          <WayBack play={play} />
          {isOnMap && leadsOn && from === undefined && <NextOnMap play={play} />}
          <WaysOn play={play} hasTurn={!leadsOn && !isNaming} />
          <div class="exits">
            <Button
              kind="quiet"
              icon={House}
              label={words().toStart}
              href={addressOf(context.id, '', {
                level: isOnMap && !leadsOn ? run.level : undefined,
              })}
            />
            <Button kind="quiet" icon={Eye} label={outcomeWords().seeBoard} onClick={onHide} />
            <Tools kind="quiet" context={context} run={run} onTest={onHide} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** Follows a recorded run's place in its table. */
function useStanding(
  { build }: GameContext,
  recorded: RunRecord | undefined,
): Standing | undefined {
  const offer = useMemo(async () => (recorded ? lastName() : undefined), [recorded]);
  return useLoaded(async () => {
    if (!recorded) return undefined;
    const runs = await listRuns(recorded.game);
    const record = runs.find(({ id }) => id === recorded.id) ?? recorded;
    // A view keeps its own records of the boards that it supplies, and an adventure has its stars.
    const isOwn = record.ticket.from !== undefined || record.stars !== undefined;
    const rank = (entrants: readonly RunRecord[]): RunRecord[] =>
      highScores(entrants, tableKeyOf(record));
    const table = isOwn ? [] : (build?.table(runs, rank) ?? rank(runs));
    return { record, table, wasUnnamed: recorded.name === undefined, offered: await offer };
  }, [recorded, historyEdition.value]);
}

function headingOf(
  { context }: Play,
  status: 'cleared' | 'lost' | 'won',
): { title: string; lang?: string; beneath?: string } {
  const own = status === 'won' ? undefined : context.view.headings?.[status];
  if (!own) return { title: outcomeWords()[status] };
  const translation = status === 'lost' ? outcomeWords().lost : outcomeWords().keepItUp;
  return {
    title: own.text,
    lang: own.lang,
    beneath: own.lang === language.value ? '' : translation,
  };
}

function ChallengeButton({
  play,
  isReply,
  name,
}: {
  play: Play;
  isReply: boolean;
  name?: string;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const label = isReply ? outcomeWords().challengeBack : outcomeWords().challenge;
  return (
    <>
      <Button icon={Swords} label={label} onClick={() => setOpen(true)} />
      {isOpen && (
        <ChallengeDialog title={label} run={play.run} name={name} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function Points({ score }: { score: number }): JSX.Element {
  return (
    <p class="points">
      <span class="soft">{words().score}</span> <b>{number(score)}</b>
    </p>
  );
}

/** An adventure's stars seldom go by the score, and its strip has what they do go by. */
function LevelFigures({ play: { context, run } }: { play: Play }): JSX.Element {
  const figures = context.view.figures(run.look()).map(({ label, value }) => {
    return [label, typeof value === 'number' ? number(value) : value] as const;
  });
  return <Figures class="level-figures" figures={figures} />;
}

/** The map shows the next level's idea and marks before it is played. */
function NextOnMap({ play: { context, run } }: { play: Play }): JSX.Element {
  const isLast = run.level === run.mode.levels;
  return (
    <Button
      kind="main"
      autofocus
      icon={ArrowRight}
      label={isLast ? outcomeWords().toMap : outcomeWords().next}
      href={addressOf(context.id, '', { level: isLast ? undefined : run.level + 1, next: 1 })}
    />
  );
}

function ScoreToBeat({ score, beat }: { score: number; beat?: number }): JSX.Element | null {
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
  const isPractice = tableKeyOf(record) === PRACTICE && record.options.build === undefined;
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
function WaysOn({ play, hasTurn }: { play: Play; hasTurn: boolean }): JSX.Element {
  const { run } = play;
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
        onClick={() => play.session.next()}
      />
    );
  }
  const isPastDay = (setup.daily ?? day) !== day && !needsItsSeed(play);
  const canGoOn = run.status === 'lost' && level > setup.level;
  return (
    <div class="row">
      <Button
        kind={hasTurn ? 'main' : undefined}
        icon={RotateCcw}
        label={isPastDay ? outcomeWords().today : outcomeWords().again}
        onClick={() => playAgain(play)}
      />
      {run.canUndo && (
        <Button icon={Undo2} label={playWords().undo} onClick={() => play.session.undo()} />
      )}
      {canGoOn && (
        <Button
          icon={StepForward}
          label={outcomeWords().goOn(level)}
          onClick={() => goOnFromLevel(play)}
        />
      )}
    </div>
  );
}
