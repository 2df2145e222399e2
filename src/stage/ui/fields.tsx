import type { AriaAttributes, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { dictionary, number } from '../words.ts';

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T | undefined;
  readonly choices: readonly { readonly value: T; readonly label: string }[];
  readonly onChange: (value: T) => void;
  /** A sentence under the choices. */
  readonly about?: string;
  /** Why the value is refused. */
  readonly refusal?: string;
}

/** One of a few values, as native radio buttons that look like a row of tiles. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  const { label, value, choices, onChange, about, refusal } = props;
  const name = useId();
  return (
    <fieldset class="choice" {...markedBy(name, refusal)}>
      <legend>{label}</legend>
      <div>
        {choices.map((choice) => (
          <label key={choice.label}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {refusal && <RefusalText id={name} text={refusal} />}
      {about && !refusal && <p class="soft">{about}</p>}
    </fieldset>
  );
}

/** One of many values, in a list that drops down. */
export function Select<T>({
  label,
  value,
  choices,
  onChange,
}: Omit<ChoiceProps<T>, 'about' | 'refusal'>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={String(value)}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]!.value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={String(choice.value)}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

const words = dictionary({
  en: {
    range: (label: string, min: string, max: string) =>
      `“${label}” must be a whole number from ${min} to ${max}.`,
  },
  es: { range: (label, min, max) => `«${label}» debe ser un número entero de ${min} a ${max}.` },
  ca: {
    range: (label, min, max) => `«${label}» ha de ser un nombre enter entre ${min} i ${max}.`,
  },
});

export function describeRange(label: string, { min, max }: Range): string {
  return words().range(label, number(min), number(max));
}

export function isWithin(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

interface NumberFieldProps extends Range {
  readonly label: string;
  /** None for a field that is yet to be filled in, which is no fault. */
  readonly value: number | undefined;
  /** Gets whatever is typed, in range or not (`NaN` when empty). */
  readonly onChange: (value: number) => void;
  /** Gets a number in range once it is complete: on Enter, on leaving, or from the arrows. */
  readonly onSettle?: (value: number) => void;
  /** Stands in for the field's own sentence about its range. */
  readonly refusal?: string;
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, min, max, onChange, onSettle } = props;
  const id = useId();
  const isInRange = value === undefined || isWithin(value, props);
  const refusal = props.refusal ?? (isInRange ? undefined : describeRange(label, props));
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          value={value === undefined || Number.isNaN(value) ? '' : value}
          {...markedBy(id, refusal)}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          onChange={({ currentTarget: { valueAsNumber } }) => {
            if (isWithin(valueAsNumber, props)) onSettle?.(valueAsNumber);
          }}
        />
      </label>
      {refusal && <RefusalText id={id} text={refusal} />}
    </>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly text: string;
  readonly inputMode?: 'numeric';
  readonly onChange: (text: string) => void;
  readonly refusal?: string;
}

export function TextField({
  label,
  text,
  inputMode,
  onChange,
  refusal,
}: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          inputMode={inputMode}
          autocomplete="off"
          value={text}
          {...markedBy(id, refusal)}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {refusal && <RefusalText id={id} text={refusal} />}
    </>
  );
}

interface CodeFieldProps {
  readonly label: string;
  readonly text: string;
  readonly rows: number;
  readonly onChange: (text: string) => void;
  /** What was wrong with the text when it was last tried. */
  readonly refusal?: string;
}

/** A place to paste a board or a list of moves. */
export function CodeField({ label, text, rows, onChange, refusal }: CodeFieldProps): JSX.Element {
  const id = useId();
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <textarea
          class="code"
          rows={rows}
          spellcheck={false}
          autocapitalize="none"
          value={text}
          {...markedBy(id, refusal)}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {refusal && <RefusalText id={id} text={refusal} />}
    </div>
  );
}

/** The attributes that tie a field to its refusal. */
export function markedBy(id: string, refusal: string | undefined): AriaAttributes {
  return refusal ? { 'aria-invalid': true, 'aria-describedby': id } : {};
}

export function RefusalText({
  id,
  text,
}: {
  readonly id: string;
  readonly text: string;
}): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  // The field that is being typed in may be the last thing above the fold.
  useLayoutEffect(() => {
    const shown = element.current!;
    if (shown.parentElement!.matches(':focus-within')) shown.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <p ref={element} id={id} class="error refusal" role="alert">
      {text}
    </p>
  );
}
