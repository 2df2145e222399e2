import { connect, type WorkerCall } from '../../stage/worker/connect.ts';
import type { JOBS } from './worker.ts';
// oxlint-disable-next-line import/default -- The bundler gives the address as the default export.
import workerAddress from './worker.ts?worker&url';

export const callWorker: WorkerCall<typeof JOBS> = connect(workerAddress);
