import { pathToFileURL } from 'node:url';
import { build, MAIN } from './lib/build.mjs';
import { install } from './lib/install.mjs';

install();
build();

// In this very process, so that a signal reaches the server and leaves nothing running.
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(MAIN).href);
