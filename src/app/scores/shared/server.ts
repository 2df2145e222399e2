import { addressOfService } from '../../shell/services.ts';
import { mayHaveDatabase } from '../../storage/local.ts';

export const SCORES_API: string = addressOfService('scores');

/** Lets a game's own files arrive first. */
const FIRST_TRY_MS = 2000;

/** Sends the scores that are waiting: soon after opening, and whenever the network is back. */
export function keepSending(): void {
  if (!SCORES_API) return;
  const send = (): void => {
    import('../sending/outbox.ts').then(({ sendWaiting }) => sendWaiting()).catch(() => undefined);
  };
  setTimeout(() => void mayHaveDatabase().then((mayHave) => mayHave && send()), FIRST_TRY_MS);
  addEventListener('online', send);
}
