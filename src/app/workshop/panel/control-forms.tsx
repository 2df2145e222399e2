import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { controlsOf } from '../../../engine/controls.ts';
import { valueFromText, type Field } from '../../../engine/schema.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { focusBoard } from '../../../stage/ui/focus.ts';
import type { Workshop } from '../../../stage/view.ts';
import type { Session } from '../../play/session.ts';
import { words } from '../../words.ts';
import type { Tester } from './tester.ts';
import { panelWords } from './words.ts';

type Naming = ReturnType<Workshop['words']>['controls'][string];

interface Props {
  readonly session: Session;
  readonly workshop: Workshop;
  readonly tester: Tester;
}

/** A small form for each of the game's test controls, built from its schema. */
export function ControlForms({ session, workshop, tester }: Props): JSX.Element {
  const own = panelWords();
  const phase = session.phase.value;
  const namings: Readonly<Record<string, Naming>> = {
    score: { label: words().score },
    end: { label: own.end, values: own.ends },
    ...workshop.words().controls,
  };
  return (
    <fieldset class="control-forms" disabled={phase === 'frozen' || phase === 'ended'}>
      {Object.entries(controlsOf(session.run.game)).map(([name, field]) => (
        <ControlForm
          key={name}
          field={field}
          naming={namings[name] ?? { label: name }}
          onSet={(value) => tester.control(name, value)}
        />
      ))}
      <p class="soft">{own.assists}</p>
    </fieldset>
  );
}

interface FormProps {
  readonly field: Field;
  readonly naming: Naming;
  readonly onSet: (value: number | string) => void;
}

/** The browser itself refuses a number that is out of range, and says why. */
function ControlForm({ field, naming, onSet }: FormProps): JSX.Element {
  function onSubmit(event: Event): void {
    event.preventDefault();
    const [input] = (event.currentTarget as HTMLFormElement).elements;
    const { value } = input as HTMLInputElement;
    const isNumber = field.kind === 'integer';
    focusBoard();
    onSet(isNumber ? Number(value) : (valueFromText(field, value) as number | string));
  }
  return (
    <form onSubmit={onSubmit}>
      <label class="field">
        <span>{naming.label}</span>
        <ControlInput field={field} naming={naming} />
      </label>
      <Button kind="icon" submits icon={Check} label={panelWords().apply(naming.label)} />
    </form>
  );
}

function ControlInput({ field, naming }: Omit<FormProps, 'onSet'>): JSX.Element {
  if (field.kind === 'integer') {
    return <input type="number" inputMode="numeric" required min={field.min} max={field.max} />;
  }
  if (field.kind !== 'choice') return <input type="text" required pattern="\S+" />;
  return (
    <select>
      {field.values.map((value) => (
        <option key={value} value={value}>
          {naming.values?.[value] ?? value}
        </option>
      ))}
    </select>
  );
}
