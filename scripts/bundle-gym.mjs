// Bundles the engine into one file of the Python package, which then needs only Node.
// `pip install ./python` runs this.
import { join } from 'node:path';
import { install } from './lib/install.mjs';
import { ROOT } from './lib/run.mjs';

install();
const { build } = await import('vite');
await build({
  configFile: false,
  root: ROOT,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/gym/main.ts',
    target: 'node20',
    outDir: join(ROOT, 'python', 'src', 'recuadro'),
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'engine.mjs', codeSplitting: false } },
  },
});
