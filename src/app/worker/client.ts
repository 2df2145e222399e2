import { connect, type Work } from '../../stage/worker/connect.ts';
import type { JOBS } from './worker.ts';
// oxlint-disable-next-line import/default -- The bundler gives the address as the default export.
import workerAddress from './worker.ts?worker&url';

export const work: Work<typeof JOBS> = connect(workerAddress);
