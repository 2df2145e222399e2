import { install } from './lib/install.mjs';
import { run, tool } from './lib/run.mjs';

install();

const port = process.env.PORT ? ['--port', process.env.PORT, '--strictPort'] : [];
process.exitCode = run([...tool('vite'), ...port, ...process.argv.slice(2)]) ? 0 : 1;
