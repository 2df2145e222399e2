import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Rulebook } from '../../stage/rulebook.ts';
import { markedBy, RefusalText } from '../../stage/ui/fields.tsx';
import { language } from '../../stage/words.ts';
import { formWords } from './form-words.ts';
import { RuleLines } from './rules/rule-list.tsx';

export interface FieldProps {
  readonly label: string;
  readonly text: string;
  readonly refusal: string | undefined;
  readonly onChange: (text: string) => void;
}

export function ProseField({ label, text, refusal, onChange }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <textarea
          rows={3}
          value={text}
          {...markedBy(id, refusal)}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {refusal && <RefusalText id={id} text={refusal} />}
    </>
  );
}

/** One of the numbered rules, with what it says. */
export function RuleField(props: FieldProps & { readonly rulebook: Rulebook }): JSX.Element {
  const { label, text, refusal, onChange, rulebook } = props;
  const id = useId();
  const rules = Object.entries(rulebook);
  const chosen = rules.find(([number]) => number === text)?.[1];
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <select
          value={text}
          {...markedBy(id, refusal)}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          <option value="">{formWords().chooseRule}</option>
          {rules.map(([number, rule]) => (
            <option
              key={number}
              value={number}
            >{`${number} · ${rule[language.value].title}`}</option>
          ))}
        </select>
      </label>
      {refusal && <RefusalText id={id} text={refusal} />}
      {chosen && (
        <div class="chosen-rule">
          <RuleLines rule={chosen[language.value]} />
        </div>
      )}
    </>
  );
}
