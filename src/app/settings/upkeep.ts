import { effect } from '@preact/signals';
import { route } from '../shell/routes.ts';
import { ASIDE, hasStoredWork, localKeys } from '../storage/local.ts';

/** Restores what can be read again, and asks the browser not to delete what is stored. */
export function lookAfterStorage(): void {
  if (localKeys().some((key) => key.startsWith(ASIDE))) {
    // If its code cannot be fetched, the next visit tries again.
    import('./aside.ts').then(({ restoreReadable }) => restoreReadable()).catch(() => undefined);
  }
  askToPersist();
}

/**
 * Firefox puts the question to the player. So it is asked once a visit, when there is something
 * to keep, and only at home, in the settings or on a start screen.
 */
function askToPersist(): void {
  let hasAsked = false;
  effect(() => {
    if (hasAsked || !hasStoredWork.value || route.value.screen !== '') return;
    hasAsked = true;
    // Over plain http there is no `navigator.storage`.
    navigator.storage?.persist?.().catch(() => undefined);
  });
}
