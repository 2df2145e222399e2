import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cleanName, clipName } from '../../engine/names.ts';
import { device } from '../../stage/preferences.ts';
import { Button } from '../../stage/ui/button.tsx';
import { outcomeWords } from './outcome-words.ts';
import './name-form.css';

/** A2: a field of 30 characters and an OK button. */
export function NameForm({ onName }: { readonly onName: (name: string) => void }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);

  // On a phone the field's focus would raise the keyboard over the result.
  useLayoutEffect(() => {
    const first =
      device.peek() === 'keyboard' ? field.current : form.current!.querySelector('button');
    queueMicrotask(() => first!.focus());
  }, []);

  function clip(): void {
    const clipped = clipName(field.current!.value);
    if (clipped !== field.current!.value) field.current!.value = clipped;
  }

  function submit(event: Event): void {
    event.preventDefault();
    onName(cleanName(field.current!.value));
  }

  return (
    <form ref={form} class="name-form" onSubmit={submit}>
      <label class="field">
        <span>{outcomeWords().yourName}</span>
        <input
          ref={field}
          type="text"
          placeholder={cleanName('')}
          autocomplete="nickname"
          enterKeyHint="done"
          onInput={clip}
        />
      </label>
      <Button kind="main" submits label={outcomeWords().ok} />
    </form>
  );
}
