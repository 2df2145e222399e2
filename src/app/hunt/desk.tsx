import { Bug, Clapperboard, FlaskConical, ListOrdered, Play, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { invalidOption } from '../../engine/contract/schema.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { toolWords } from '../sharing/words.ts';
import type { GameContext, GameScreenProps } from '../shell/game-context.ts';
import { Cast } from '../shell/preview.tsx';
import { addressOf, go, HOME } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { Unreadable } from '../storage/storage-notes.tsx';
import { isTesting } from '../test-panel/kept-state.ts';
import { BuildBadge } from './buttons.tsx';
import { HandInCard } from './hand-in-card.tsx';
import { ReportList } from './report-list.tsx';
import { keepStudent, listReports, readStudent, reportsEdition } from './reports.ts';
import { ruleWords } from './rules/words.ts';
import { huntWords } from './words.ts';

/** The name in his link is kept, since the ways back to the desk do not carry it. */
async function studentOf({ context, params }: GameScreenProps): Promise<string> {
  const linked = params.get('student');
  if (!linked) return readStudent(context.id);
  await keepStudent(context.id, linked);
  return linked;
}

/** Where a student's link leads. */
export function Desk(props: GameScreenProps): JSX.Element | null {
  const { context } = props;
  const { id, name } = context;
  const student = useLoaded(() => studentOf(props), []);
  const reports = useLoaded(() => listReports(id), [reportsEdition.value]);
  if (student === undefined || !reports) return null;
  const own = huntWords();
  return (
    <Page title={`${name}: ${own.hunt}`} back={HOME} size="wide">
      <Unreadable />
      <div class="desk">
        <Briefing context={context} />
        <div class="stack">
          <section class="card">
            <h2>{own.myReports}</h2>
            <ReportList context={context} reports={reports} />
            <Button icon={Bug} label={own.report} href={addressOf(id, 'report')} />
          </section>
          <HandInCard context={context} student={student} reports={reports} />
        </div>
      </div>
    </Page>
  );
}

/** A student's link that has lost its code. */
export function NoDesk(): never {
  throw invalidOption('build', 'the code of a build', '');
}

function Briefing({ context }: { readonly context: GameContext }): JSX.Element {
  const { id, view } = context;
  function test(): void {
    isTesting.value = true;
    // With no options it goes on with the saved game, if there is one.
    go(addressOf(id, 'play'));
  }
  return (
    <div class="stack">
      <Cast view={view} />
      <BuildBadge context={context} />
      <p class="task">{huntWords().task}</p>
      <Button kind="main" icon={Play} label={words().play} href={addressOf(id)} />
      <div class="row desk-links">
        <Button
          icon={ListOrdered}
          label={ruleWords().rules}
          href={addressOf(id, 'rules', { desk: 1 })}
        />
        <Button icon={FlaskConical} label={toolWords().testPanel} onClick={test} />
        <Button icon={Clapperboard} label={toolWords().scenes} href={addressOf(id, 'scenes')} />
        <Button icon={Trophy} label={words().highScores} href={addressOf(id, 'scores')} />
      </div>
    </div>
  );
}
