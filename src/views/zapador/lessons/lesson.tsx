import { ArrowRight, Flag, Lightbulb, List } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { device } from '../../../stage/preferences.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Page } from '../../../stage/ui/page.tsx';
import type { Host } from '../../../stage/view.ts';
import { words } from '../words/play.ts';
import { type Answer, answer, type Attempt, begin, hint, tilesLeft } from './attempt.ts';
import { LawnGrid } from './lawn-grid.tsx';
import { type Lesson, LESSONS, marksIn } from './lessons.ts';
import { noteDone } from './progress.ts';
import { describeVerdict, lessonWords } from './words.ts';

export function LessonScreen({
  lesson,
  host,
}: {
  lesson: Lesson;
  host: Host<Zapador>;
}): JSX.Element {
  const [attempt, setAttempt] = useState(() => begin(lesson));
  const [isMarking, setMarking] = useState(false);
  const buttons = useRef<HTMLDivElement>(null);
  const own = lessonWords();
  const index = LESSONS.indexOf(lesson);
  const next = LESSONS[index + 1];
  const left = tilesLeft(attempt).length;
  const isDone = left === 0;

  useLayoutEffect(() => {
    if (!isDone) return;
    void noteDone(host.shelf, lesson.id);
    buttons.current!.querySelector('a')!.focus();
  }, [isDone]);

  function onAnswer(tile: number, given: Answer): void {
    const after = answer(attempt, tile, given);
    if (after === attempt) return;
    if (after.told?.after === 'wrong') sounds.refuse();
    else sounds[tilesLeft(after).length === 0 ? 'cleared' : 'thud']();
    setAttempt(after);
  }
  const onHint = (): void => setAttempt(hint(attempt));

  return (
    <Page
      title={`${index + 1}. ${own.lessons[lesson.id].name}`}
      back={host.address('lessons')}
      size="wide"
    >
      <div class="lesson">
        <p class="idea">{own.lessons[lesson.id].idea}</p>
        <LawnGrid attempt={attempt} isMarking={isMarking} onAnswer={onAnswer} onHint={onHint} />
        <p class="soft counts">
          <span>{own.left(left)}</span>
          <span>
            {words().minesLeft}: {lesson.position.mines - marksIn(attempt.tiles)}
          </span>
        </p>
        <div class="said" role="status" data-after={attempt.told?.after}>
          <Explanation attempt={attempt} />
        </div>
        <div ref={buttons} class="row">
          {!isDone && (
            <>
              <Button
                icon={Flag}
                label={words().markMode}
                pressed={isMarking}
                onClick={() => setMarking(!isMarking)}
              />
              <Button icon={Lightbulb} label={own.hint} onClick={onHint} />
            </>
          )}
          {isDone && (
            <Button
              kind="main"
              icon={next ? ArrowRight : List}
              label={next ? own.next : own.all}
              href={host.address('lessons', next && { lesson: next.id })}
            />
          )}
        </div>
        <p id="lesson-controls" hidden>
          {own.controls[device.value]()}
        </p>
      </div>
    </Page>
  );
}

function Explanation({ attempt }: { readonly attempt: Attempt }): JSX.Element {
  const { told, verdicts } = attempt;
  const own = lessonWords();
  if (!told) return <p>{`${own.task} ${own.controls[device.value]()}`}</p>;
  const lead = tilesLeft(attempt).length === 0 ? own.done : own.after[told.after];
  return (
    <p key={`${told.tile} ${told.after}`}>
      <b>{lead}</b> {describeVerdict(verdicts[told.tile]!)}
    </p>
  );
}
