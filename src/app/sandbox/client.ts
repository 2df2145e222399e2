import type { AskOptions } from '../../stage/board.ts';
import { connect, type WorkerCall } from '../../stage/worker/connect.ts';
import type { JOBS } from './worker.ts';
// oxlint-disable-next-line import/default -- The bundler gives the address as the default export.
import workerAddress from './worker.ts?worker&url';

/** The sandbox counts work, but not inside one call of a built-in, such as a regular expression. */
const LONGEST_SILENCE_MS = 30_000;

export type SandboxCall = WorkerCall<typeof JOBS>;

/** A worker of the caller's own, which lasts until the signal aborts. */
export function openSandbox(lifetime: AbortSignal): SandboxCall {
  return connect(workerAddress, lifetime);
}

/** Makes a call, and ends it if it gives no sign of life. */
export async function unlessSilent<T>(
  call: (asking: AskOptions) => Promise<T | undefined>,
  options: AskOptions,
): Promise<T | 'silent' | undefined> {
  const { signal } = options;
  if (signal?.aborted) return undefined;
  const ending = new AbortController();
  const end = (): void => ending.abort();
  let timer = setTimeout(end, LONGEST_SILENCE_MS);
  function onLife(share: number): void {
    clearTimeout(timer);
    timer = setTimeout(end, LONGEST_SILENCE_MS);
    options.onProgress?.(share);
  }
  signal?.addEventListener('abort', end);
  try {
    const result = await call({ signal: ending.signal, onProgress: onLife });
    return signal?.aborted ? undefined : (result ?? 'silent');
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
}
