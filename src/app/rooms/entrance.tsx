import { LogIn, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clipName } from '../../engine/names.ts';
import { CODE, CODE_DIGITS } from '../../protocol/limits.ts';
import { Button } from '../../stage/ui/button.tsx';
import { TextField } from '../../stage/ui/fields.tsx';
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
  const [refused, setRefused] = useState<'name' | 'code'>();

  function enter(code?: string): void {
    // Among forty, nobody could tell whose row is whose.
    if (name.trim() === '') return setRefused('name');
    keep({ names: [name] });
    onEnter(code);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    // The code is shown in two halves, and is typed or pasted as it was seen.
    const code = typed.normalize('NFKC').replace(/[\s.-]/g, '');
    if (CODE.test(code)) enter(code);
    else setRefused('code');
  }

  return (
    <Page title={words().rooms} back={HOME}>
      <form class="stack entrance" onSubmit={onSubmit}>
        <div class="card">
          <TextField
            label={own.yourName}
            text={name}
            refusal={refused === 'name' ? own.noName : undefined}
            onChange={(text) => {
              setName(clipName(text));
              setRefused(undefined);
            }}
          />
        </div>
        <div class="card code-card">
          <TextField
            label={own.code}
            text={typed}
            inputMode="numeric"
            refusal={refused === 'code' ? own.badCode(CODE_DIGITS) : undefined}
            onChange={(text) => {
              setTyped(text);
              setRefused(undefined);
            }}
          />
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
