import { join } from 'node:path';
import { install } from './lib/install.mjs';
import { ROOT, run, tool } from './lib/run.mjs';

install();
const main = join(ROOT, 'scripts/pictures/main.ts');
process.exitCode = run([...tool('tsx'), main, ...process.argv.slice(2)]) ? 0 : 1;
