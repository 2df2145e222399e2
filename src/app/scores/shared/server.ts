/**
 * Where shared scores are, relative to the page; empty on a static host. Our server writes it into
 * the page, so that the app never has to ask a host that would answer with an error.
 */
export const SCORES_API: string =
  document.querySelector<HTMLMetaElement>('meta[name=recuadro-scores]')?.content ?? '';

/** Lets a game's own files arrive first. */
const FIRST_TRY_MS = 2000;

/** Sends the scores that are waiting: soon after opening, and whenever the network is back. */
export function keepSending(): void {
  if (!SCORES_API) return;
  const send = (): void => {
    import('./outbox.ts').then(({ sendWaiting }) => sendWaiting()).catch(() => undefined);
  };
  setTimeout(send, FIRST_TRY_MS);
  addEventListener('online', send);
}
