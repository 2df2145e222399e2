import type { Patience } from '../../../engine/contract/game.ts';
import { readCollection } from '../../../games/almacenero/tools/files/read.ts';
import type { Reading } from '../../../games/almacenero/tools/files/types.ts';
import { serve } from '../../../stage/worker/serve.ts';
import { fingerprintsOf, type Fingerprints } from './fingerprint.ts';

// A large collection takes seconds to read, so that is done off the page.

const JOBS = {
  read(file: Uint8Array | string, patience: Patience): [Reading, Fingerprints] {
    const reading = readCollection(file, (share) => patience.report(share));
    return [reading, fingerprintsOf(reading)];
  },
};

export type LibraryJobs = typeof JOBS;

serve(JOBS);
