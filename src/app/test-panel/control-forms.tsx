import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../../engine/contract/schema.ts';
import { controlsOf } from '../../engine/run/test-controls.ts';
import type { Session } from '../../session/session.ts';
import { Button } from '../../stage/ui/button.tsx';
import { isWithin, NumberField, type Range } from '../../stage/ui/fields.tsx';
import { focusBoard } from '../../stage/ui/stage-area.tsx';
import type { ViewTools } from '../../stage/view.ts';
import { words } from '../shell/words.ts';
import type { Tester } from './tester.ts';
import { panelWords } from './words.ts';

type Naming = ReturnType<ViewTools['words']>['controls'][string];
type Choices = Extract<Field, { kind: 'choice' }>;

interface Props {
  readonly session: Session;
  readonly tools: ViewTools;
  readonly tester: Tester;
}

/** A small form for each of the game's test controls, built from its schema. */
export function ControlForms({ session, tools, tester }: Props): JSX.Element {
  const own = panelWords();
  const phase = session.phase.value;
  const namings: Readonly<Record<string, Naming>> = {
    score: { label: words().score },
    end: { label: own.end, values: own.ends },
    ...tools.words().controls,
  };

  function formFor([name, field]: [string, Field]): JSX.Element | null {
    function onSet(value: number | string): void {
      focusBoard();
      tester.control(name, value);
    }
    const form = { naming: namings[name] ?? { label: name }, onSet };
    if (field.kind === 'integer') return <NumberForm key={name} field={field} {...form} />;
    return field.kind === 'choice' ? <ChoiceForm key={name} field={field} {...form} /> : null;
  }

  return (
    <fieldset class="control-forms" disabled={phase === 'frozen' || phase === 'ended'}>
      {Object.entries(controlsOf(session.run.ruleset)).map(formFor)}
      <p class="soft">{own.assists}</p>
    </fieldset>
  );
}

interface FormProps<F> {
  readonly field: F;
  readonly naming: Naming;
  readonly onSet: (value: number | string) => void;
}

function NumberForm({ field, naming: { label }, onSet }: FormProps<Range>): JSX.Element {
  const [typed, setTyped] = useState<number>();
  function apply(): void {
    if (typed === undefined) setTyped(NaN);
    else if (isWithin(typed, field)) onSet(typed);
  }
  return (
    <ControlForm label={label} onApply={apply}>
      <NumberField {...field} label={label} value={typed} onChange={setTyped} />
    </ControlForm>
  );
}

function ChoiceForm({ field: { values }, naming, onSet }: FormProps<Choices>): JSX.Element {
  const [chosen, setChosen] = useState(0);
  return (
    <ControlForm label={naming.label} onApply={() => onSet(values[chosen]!)}>
      <label class="field">
        <span>{naming.label}</span>
        <select onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
          {values.map((value) => (
            <option key={value} value={value}>
              {naming.values?.[value] ?? value}
            </option>
          ))}
        </select>
      </label>
    </ControlForm>
  );
}

function ControlForm(props: {
  label: string;
  onApply: () => void;
  children: ComponentChildren;
}): JSX.Element {
  function onSubmit(event: Event): void {
    event.preventDefault();
    props.onApply();
  }
  return (
    // The browser's own refusal would be in the browser's language, and gone in a moment.
    <form noValidate onSubmit={onSubmit}>
      {props.children}
      <Button kind="icon" submits icon={Check} label={panelWords().apply(props.label)} />
    </form>
  );
}
