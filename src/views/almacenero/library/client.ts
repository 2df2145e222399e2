import { connect, type WorkerCall } from '../../../stage/worker/connect.ts';
import type { LibraryJobs } from './worker.ts';
// oxlint-disable-next-line import/default -- The bundler gives the address as the default export.
import workerAddress from './worker.ts?worker&url';

export const work: WorkerCall<LibraryJobs> = connect(workerAddress);
