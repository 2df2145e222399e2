import { RecuadroError } from '../../engine/errors.ts';

// The classroom and the bot editor are left out of a first visit's offline copy.

export type OnRequestMessage = 'check' | 'store';

/** They could not be fetched, on a device that has the rest of the arcade. */
export class NotStoredError extends Error {}

/** Gives whether they are stored. Where there is no offline copy, it never answers. */
export function askOfflineCopy(type: OnRequestMessage): Promise<boolean> {
  return new Promise((resolve) => {
    if (!('serviceWorker' in navigator)) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data === true);
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage({ type }, [port2]));
  });
}

/** Waits for some of their code, and has all of it stored from then on. */
export async function onRequest<T>(loading: Promise<T>): Promise<T> {
  const loaded = await loading.catch((cause: unknown) => {
    const isMissing = !(cause instanceof RecuadroError) && navigator.serviceWorker?.controller;
    throw isMissing ? new NotStoredError('Not stored on this device', { cause }) : cause;
  });
  askOfflineCopy('store').catch(() => undefined);
  return loaded;
}
