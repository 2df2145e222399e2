import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanName, clipName } from '../../engine/names.ts';
import { device } from '../../stage/preferences.ts';
import { Button } from '../../stage/ui/button.tsx';
import { dictionary } from '../../stage/words.ts';
import './name-form.css';

const nameWords = dictionary({
  en: {
    yourName: 'Your name',
    iAm: (name: string) => `I’m ${name}`,
    ok: 'OK',
  },
  es: {
    yourName: 'Tu nombre',
    iAm: (name) => `Soy ${name}`,
    ok: 'OK',
  },
  ca: {
    yourName: 'El teu nom',
    iAm: (name) => `Soc ${name}`,
    ok: 'OK',
  },
});

interface NameFormProps {
  readonly initial?: string;
  /** The last name. If it came later than the form, its button could slide under a press. */
  readonly offered?: string;
  /** Game keys still act here, so the field takes no key until the player goes to it. */
  readonly leavesKeys?: boolean;
  /** Hears each change of the text, so that leaving without OK loses nothing. */
  readonly onType?: (typed: string) => void;
  readonly onName: (name: string) => void;
}

/** A2: a field of 30 characters and an OK button. While it is empty, the last name is on offer. */
export function NameForm(props: NameFormProps): JSX.Element {
  const { initial = '', offered, leavesKeys, onType, onName } = props;
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [isEmpty, setEmpty] = useState(initial === '');

  // On a phone the field's focus would raise the keyboard over the result.
  useLayoutEffect(() => {
    const takesKeys = initial !== '' || (device.peek() === 'keyboard' && !leavesKeys);
    const first = takesKeys ? field.current : form.current!.querySelector<HTMLElement>('.main');
    field.current!.value = initial;
    if (initial !== '') field.current!.select();
    queueMicrotask(() => first!.focus());
  }, []);

  function onInput(): void {
    const clipped = clipName(field.current!.value);
    if (clipped !== field.current!.value) field.current!.value = clipped;
    setEmpty(clipped === '');
    onType?.(clipped);
  }

  function submit(event: Event): void {
    event.preventDefault();
    onName(cleanName(field.current!.value));
  }

  return (
    <form ref={form} class="name-form" onSubmit={submit}>
      <label class="field">
        <span>{nameWords().yourName}</span>
        <input
          ref={field}
          type="text"
          placeholder={cleanName('')}
          autocomplete="nickname"
          enterKeyHint="done"
          onInput={onInput}
        />
      </label>
      {isEmpty && offered && (
        <Button label={nameWords().iAm(offered)} onClick={() => onName(offered)} />
      )}
      <Button kind="main" submits label={nameWords().ok} />
    </form>
  );
}
