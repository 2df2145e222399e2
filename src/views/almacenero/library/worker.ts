import type { WorkMeter } from '../../../engine/contract/game.ts';
import { readCollection } from '../../../games/almacenero/tools/files/read.ts';
import type { Reading } from '../../../games/almacenero/tools/files/types.ts';
import { improve } from '../../../games/almacenero/tools/optimiser/improve.ts';
import { serve } from '../../../stage/worker/serve.ts';
import { type Fingerprints, fingerprintsOf } from './fingerprint.ts';

// A large collection takes seconds to read, and a solution to improve, so that is done off the page.

const JOBS = {
  read(file: Uint8Array | string, meter: WorkMeter): [Reading, Fingerprints] {
    const reading = readCollection(file, (share) => meter.report(share));
    return [reading, fingerprintsOf(reading)];
  },
  improve,
};

export type LibraryJobs = typeof JOBS;

serve(JOBS);
