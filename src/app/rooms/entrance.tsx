import { LogIn, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { clipName } from '../../engine/names.ts';
import { CODE, CODE_DIGITS } from '../../protocol/limits.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { HOME } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { keep, readKept } from './visit.ts';
import { roomWords } from './words.ts';

interface Props {
  /** From a link; otherwise empty. */
  readonly code: string;
  /** Without a code, a new room. */
  readonly onEnter: (code?: string) => void;
}

/** A name, and then a room's code or a new room. */
export function Entrance({ code: given, onEnter }: Props): JSX.Element {
  const own = roomWords();
  const [name, setName] = useState(readKept().names[0]!);
  const [typed, setTyped] = useState(given);
  const [isRefused, setRefused] = useState(false);
  const refusalId = useId();

  function enter(code?: string): void {
    keep({ names: [name] });
    onEnter(code);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    // The code is shown in two halves, and is typed or pasted as it was seen.
    const code = typed.normalize('NFKC').replace(/[\s.-]/g, '');
    if (CODE.test(code)) enter(code);
    else setRefused(true);
  }

  return (
    <Page title={words().rooms} back={HOME}>
      <form class="stack entrance" onSubmit={onSubmit}>
        <label class="card field">
          <span>{own.yourName}</span>
          <input
            type="text"
            autocomplete="off"
            value={name}
            onInput={({ currentTarget }) => setName(clipName(currentTarget.value))}
          />
        </label>
        <div class="card">
          <label class="field">
            <span>{own.code}</span>
            <input
              class="room-code"
              type="text"
              inputMode="numeric"
              autocomplete="off"
              value={typed}
              aria-invalid={isRefused}
              aria-describedby={isRefused ? refusalId : undefined}
              onInput={({ currentTarget }) => {
                setTyped(currentTarget.value);
                setRefused(false);
              }}
            />
          </label>
          {isRefused && (
            <p id={refusalId} class="error refusal" role="alert">
              {own.badCode(CODE_DIGITS)}
            </p>
          )}
          <Button kind={typed ? 'main' : undefined} submits icon={LogIn} label={own.join} />
        </div>
        {!given && (
          <div class="card">
            <p>{own.about}</p>
            <Button
              kind={typed ? undefined : 'main'}
              icon={Plus}
              label={own.open}
              onClick={() => enter()}
            />
          </div>
        )}
      </form>
    </Page>
  );
}
