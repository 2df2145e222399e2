import { isFinished } from '../../../engine/contract/state.ts';
import { cleanName } from '../../../engine/names.ts';
import { PRACTICE, tableKeyOf } from '../../storage/high-scores.ts';
import { amendRuns, listRuns, replayOf, type RunRecord } from '../../storage/history.ts';
import { SCORES_API } from '../shared/server.ts';
import { postScore } from './api.ts';

const RETRY_SECONDS = 30;

let sending: Promise<void> = Promise.resolve();
let retryTimer = 0;
/** The score that was last put off. It goes last, in case the trouble lies with it alone. */
let putOff: RunRecord['id'] | undefined;

export function canShare(record: RunRecord): boolean {
  return (
    SCORES_API !== '' && isFinished(record) && record.score > 0 && tableKeyOf(record) !== PRACTICE
  );
}

/** The player has chosen to send this score. It waits on the device until the server has it. */
export async function share(record: RunRecord, name: string): Promise<void> {
  await amendRuns([record], { name, sharing: 'waiting' });
  await sendWaiting();
}

export function sendWaiting(): Promise<void> {
  sending = sending.then(sendAll, sendAll);
  return sending;
}

async function sendAll(): Promise<void> {
  clearTimeout(retryTimer);
  const waiting = (await listRuns()).filter(({ sharing }) => sharing === 'waiting');
  waiting.sort((a, b) => Number(a.id === putOff) - Number(b.id === putOff));
  for (const record of waiting) {
    const replay = await replayOf(record.id).catch(() => undefined);
    if (!replay) continue;
    // Sending one twice does no harm: the server answers with the entry that it has.
    const delivery = await postScore(cleanName(record.name ?? ''), replay);
    if (delivery.outcome === 'later') {
      putOff = record.id;
      const seconds = delivery.seconds || RETRY_SECONDS;
      retryTimer = window.setTimeout(() => void sendWaiting(), seconds * 1000);
      return;
    }
    const rank = delivery.outcome === 'sent' ? delivery.rank : undefined;
    await amendRuns([record], { sharing: delivery.outcome, rank });
  }
}
