import { signal } from '@preact/signals';
import type { AskOptions } from '../board.ts';

/** Work that is over sooner than this shows no dialog, which would only flash. */
const QUIET_MS = 200;

/**
 * Does work that may be long, under a dialog with a progress bar and "Cancel". The work must end
 * when its signal aborts, which leaving the screen does too.
 */
export async function withProgress<T>(
  title: string,
  work: (options: Required<AskOptions>) => Promise<T>,
): Promise<T> {
  const share = signal(0);
  const working = new AbortController();
  const end = (): void => working.abort();
  addEventListener('hashchange', end, { signal: working.signal });

  async function show(): Promise<void> {
    const { showProgress } = await import('./progress-dialog.tsx');
    showProgress({ title, share, onCancel: end }, working.signal);
  }
  const timer = setTimeout(() => void show(), QUIET_MS);

  try {
    return await work({ signal: working.signal, onProgress: (done) => (share.value = done) });
  } finally {
    clearTimeout(timer);
    end();
  }
}
