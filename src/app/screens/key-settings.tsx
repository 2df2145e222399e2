import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bindings, INTENTS, rebind, type Intent } from '../../stage/input/intents.ts';
import { nameOfKey } from '../../stage/input/key-names.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { changeSettings } from '../settings.ts';
import { settingsWords } from './settings-words.ts';

interface Slot {
  readonly intent: Intent;
  readonly index: number;
}

const SLOTS = [0, 1];
/** These stay the browser's, or nobody could move the focus or close the tab. */
const UNBINDABLE = /^(Tab|Control|Alt|Meta|OS|F\d)|^$/;

export function KeySettings(): JSX.Element {
  const words = settingsWords();
  const [slot, setSlot] = useState<Slot>();

  function capture(event: KeyboardEvent): void {
    if (UNBINDABLE.test(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    changeSettings({ keys: rebind(bindings.peek(), slot!.intent, slot!.index, event.code) });
    setSlot(undefined);
  }

  return (
    <section class="card">
      <h2>{words.keys}</h2>
      <p class="soft">{words.keysAbout}</p>
      <ul class="keys">
        {INTENTS.map((intent) => (
          <li key={intent}>
            <span>{words.intents[intent]}</span>
            {SLOTS.map((index) => (
              <KeyButton key={index} intent={intent} index={index} onChoose={setSlot} />
            ))}
          </li>
        ))}
      </ul>
      <Button label={words.resetKeys} onClick={() => changeSettings({ keys: undefined })} />
      {slot && (
        <Dialog title={words.pressKey} onCancel={() => setSlot(undefined)} onKeyDown={capture}>
          <p>{words.intents[slot.intent]}</p>
          <Button label={words.cancel} onClick={() => setSlot(undefined)} />
        </Dialog>
      )}
    </section>
  );
}

function KeyButton({
  intent,
  index,
  onChoose,
}: Slot & { onChoose: (slot: Slot) => void }): JSX.Element {
  const code = bindings.value[intent][index];
  const name = code ? nameOfKey(code) : settingsWords().noKey;
  return (
    <button
      type="button"
      class="button"
      aria-label={`${settingsWords().intents[intent]}: ${name}`}
      onClick={() => onChoose({ intent, index })}
    >
      {code ? name : '–'}
    </button>
  );
}
