import type { JSX } from 'preact';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { words } from '../shell/words.ts';
import { isUnreadable } from './database.ts';
import { storageWords } from './words.ts';

/** Stands over a list of what is stored, which would otherwise pass for whole, or for empty. */
export function Unreadable(): JSX.Element | null {
  if (!isUnreadable.value) return null;
  return (
    <div class="card">
      <p class="error">{storageWords().cannotReadAbout}</p>
      <div class="row">
        <Button label={words().reload} onClick={() => location.reload()} />
      </div>
    </div>
  );
}

async function isPersistent(): Promise<boolean> {
  // Over plain http there is no `navigator.storage`.
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Advice for as long as the browser has not promised to keep what is stored. */
export function MayBeDeleted(): JSX.Element | null {
  const isSafe = useLoaded(isPersistent, []) ?? true;
  return isSafe ? null : <p class="soft">{storageWords().mayBeDeleted}</p>;
}
