import { join } from 'node:path';
import { install } from './lib/install.mjs';
import { ROOT, run, tool } from './lib/run.mjs';

install();
process.exitCode = run([...tool('tsx'), join(ROOT, 'scripts/pictures/main.ts')]) ? 0 : 1;
