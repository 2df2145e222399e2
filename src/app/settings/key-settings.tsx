import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  bindings,
  type Intent,
  INTENTS,
  intentWithKey,
  rebind,
} from '../../stage/input/intents.ts';
import { nameOfKey } from '../../stage/input/key-names.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { dictionary } from '../../stage/words.ts';
import { notify } from '../shell/notices.tsx';
import { changeSettings } from '../storage/settings.ts';
import { settingsWords } from './words.ts';

interface Slot {
  readonly intent: Intent;
  readonly index: number;
}

const clashWords = dictionary({
  en: {
    onlyKey: (key: string, action: string) =>
      `${key} is the only key for “${action}”. Press another, or give that action a new key first.`,
    taken: (key: string, action: string, left: string) =>
      `${key} was for “${action}”, which is now on ${left}.`,
  },
  es: {
    onlyKey: (key, action) =>
      `${key} es la única tecla de «${action}». Pulsa otra, o dale antes una nueva a esa acción.`,
    taken: (key, action, left) => `${key} era de «${action}», que ahora va con ${left}.`,
  },
  ca: {
    onlyKey: (key, action) =>
      `${key} és l’única tecla de «${action}». Prem-ne una altra, o dona’n abans una de nova a eixa acció.`,
    taken: (key, action, left) => `${key} era de «${action}», que ara va amb ${left}.`,
  },
});

const SLOTS = [0, 1];
/** These stay the browser's, or nobody could move the focus or close the tab. */
const UNBINDABLE = /^(Tab|Control|Alt|Meta|OS|F\d)|^$/;

export function KeySettings(): JSX.Element {
  const words = settingsWords();
  const [slot, setSlot] = useState<Slot>();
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
      {slot && <KeyDialog {...slot} onClose={() => setSlot(undefined)} />}
    </section>
  );
}

/** Takes the next key for a slot, unless that would leave another action without any. */
function KeyDialog({ intent, index, onClose }: Slot & { onClose: () => void }): JSX.Element {
  const words = settingsWords();
  const [refusal, setRefusal] = useState('');

  function capture(event: KeyboardEvent): void {
    const { code } = event;
    if (UNBINDABLE.test(code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const owner = intentWithKey(bindings.peek(), code);
    const keys = rebind(bindings.peek(), intent, index, code);
    if (owner && owner !== intent) {
      const [left] = keys[owner];
      if (!left) return setRefusal(clashWords().onlyKey(nameOfKey(code), words.intents[owner]));
      notify(clashWords().taken(nameOfKey(code), words.intents[owner], nameOfKey(left)));
    }
    changeSettings({ keys });
    onClose();
  }

  return (
    <Dialog title={words.pressKey} onCancel={onClose} onKeyDown={capture}>
      <p>{words.intents[intent]}</p>
      {refusal && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <Button label={words.cancel} onClick={onClose} />
    </Dialog>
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
