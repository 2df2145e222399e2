import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HAND_IN_LIMITS } from '../../classroom/hand-in.ts';
import type { Rulebook } from '../../stage/rulebook.ts';
import { Button } from '../../stage/ui/button.tsx';
import { TextField } from '../../stage/ui/fields.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { loadRulebook } from '../../views/rulebook.ts';
import type { GameScreenProps } from '../shell/game-context.ts';
import { notify } from '../shell/notices.tsx';
import { addressOf, entryState, go, rename } from '../shell/routes.ts';
import { type FieldProps, ProseField, RuleField } from './fields.tsx';
import { formWords } from './form-words.ts';
import { MomentBoard } from './moment-board.tsx';
import { type Field, isBlank, isComplete, refusalOf } from './refusals.ts';
import { openDraft, type ReportDraft } from './report-draft.ts';
import { huntWords } from './words.ts';

/** Back to the game that it came from, paused or at its result; else to the desk. */
function wayBack({ context: { id }, params }: GameScreenProps): string {
  const run = params.get('ended');
  if (run !== null) return addressOf(id, 'paused', { run });
  return addressOf(id, params.has('paused') ? 'paused' : 'class');
}

export function ReportScreen(props: GameScreenProps): JSX.Element | null {
  const { context, params } = props;
  const { id, view } = context;
  const loaded = useLoaded(
    () => Promise.all([openDraft(id, params.get('id'), entryState()), loadRulebook(view.game.id)]),
    [],
  );
  if (!loaded) return null;
  const [{ draft, unfinished }, rulebook] = loaded;
  const own = formWords();
  return (
    <Page title={huntWords().report} back={wayBack(props)} size={draft?.replay && 'wide'}>
      {unfinished && (
        <p class="soft">
          {own.leftOne}{' '}
          <a href={addressOf(id, 'report', { id: unfinished.id })}>{own.goOnWithIt}</a>
        </p>
      )}
      {draft ? (
        <ReportForm {...props} draft={draft} rulebook={rulebook} />
      ) : (
        <div class="card">
          <p class="error" role="alert">
            {own.tooMany(HAND_IN_LIMITS.reports)}
          </p>
          <Button label={huntWords().myReports} href={addressOf(id, 'class')} />
        </div>
      )}
    </Page>
  );
}

interface FormProps extends GameScreenProps {
  readonly draft: ReportDraft;
  readonly rulebook: Rulebook;
}

function ReportForm(props: FormProps): JSX.Element {
  const { context, params, draft, rulebook } = props;
  const report = draft.report.value;
  const [tries, setTries] = useState(0);
  const form = useRef<HTMLFormElement>(null);
  const own = formWords();

  useLayoutEffect(() => {
    rename(addressOf(context.id, 'report', { ...Object.fromEntries(params), id: report.id }));
    return () => draft.close();
  }, [draft]);

  useLayoutEffect(() => {
    if (tries > 0) form.current!.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [tries]);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!isComplete(report)) return setTries(tries + 1);
    if (await draft.change({ isOpen: false })) notify(own.saved);
    go(wayBack(props), 'replace');
  }

  // A field that is still empty is no fault until he says that he has done.
  const fieldOf = (field: Field): FieldProps => ({
    label: own.labels[field],
    text: report[field],
    refusal: tries > 0 || !isBlank(report[field]) ? refusalOf(report, field) : undefined,
    onChange: (text) => void draft.change({ [field]: text }),
  });

  return (
    <div class="bug-report">
      <Attachment {...props} />
      <form ref={form} class="card" noValidate onSubmit={(event) => void save(event)}>
        <TextField {...fieldOf('title')} />
        <RuleField {...fieldOf('rule')} rulebook={rulebook} />
        <ProseField {...fieldOf('expected')} />
        <ProseField {...fieldOf('observed')} />
        <Button kind="main" submits icon={Check} label={own.save} />
        <p class="soft">{own.keptAsTyped}</p>
      </form>
    </div>
  );
}

function Attachment({ context, draft }: FormProps): JSX.Element {
  const { replay } = draft;
  const { game } = draft.report.value;
  if (!replay || !game) return <p class="card soft">{formWords().noGame}</p>;
  return (
    <section class="card">
      <h2>{formWords().moment}</h2>
      <MomentBoard
        view={context.view}
        replay={replay}
        moment={game.moment}
        onMark={(moment) => void draft.change({ game: { ...game, moment } })}
      />
    </section>
  );
}
