import { Check, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { Page } from '../../../stage/ui/page.tsx';
import { Picture } from '../../../stage/ui/picture.tsx';
import type { Host, ScreenProps } from '../../../stage/view.ts';
import { words } from '../words/play.ts';
import { lawnArt, spanOf } from './art.ts';
import { LessonScreen } from './lesson.tsx';
import { LESSONS } from './lessons.ts';
import { lessonsDone } from './progress.ts';
import { lessonWords } from './words.ts';
import './lessons.css';

/** In CSS pixels. */
const SMALL_TILE = 20;

const PICTURES = LESSONS.map(({ position }) => lawnArt(position));

/** The lesson that the address names, or else the list of them. */
export function Screen({ params, host }: ScreenProps<Zapador>): JSX.Element {
  const lesson = LESSONS.find(({ id }) => id === params.get('lesson'));
  return lesson ? <LessonScreen lesson={lesson} host={host} /> : <LessonList host={host} />;
}

function LessonList({ host }: { readonly host: Host<Zapador> }): JSX.Element | null {
  const done = useLoaded(() => lessonsDone(host.shelf), []);
  if (!done) return null;
  const own = lessonWords();
  const waiting = LESSONS.filter(({ id }) => !done.has(id));
  const addressOf = (lesson: string): string => host.address('lessons', { lesson });
  return (
    <Page title={words().lessons} back={host.address()} size="wide">
      <div class="row lesson-progress">
        <b>{own.progress(LESSONS.length - waiting.length, LESSONS.length)}</b>
        {waiting[0] && (
          <Button
            kind="main"
            icon={Play}
            label={done.size > 0 ? own.next : own.begin}
            href={addressOf(waiting[0].id)}
          />
        )}
      </div>
      <ol class="lesson-list">
        {LESSONS.map(({ id, position }, index) => (
          <li key={id}>
            <a class="card" href={addressOf(id)}>
              <Picture
                art={PICTURES[index]!}
                size={SMALL_TILE * position.height}
                span={spanOf(position)}
                margin={0}
              />
              <b>{`${index + 1}. ${own.lessons[id].name}`}</b>
              {done.has(id) && <Check role="img" aria-label={own.isDone} strokeWidth={3.5} />}
            </a>
          </li>
        ))}
      </ol>
    </Page>
  );
}
