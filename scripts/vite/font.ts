import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const WHOLE_FONT =
  require.resolve('@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2');
/** Where index.html and base.css expect the fonts. */
const FOLDER = 'node_modules/.cache/recuadro';
/** Two fixed weights take two thirds of the bytes of one that varies. */
const WEIGHTS = { text: 600, heavy: 860 };

/** What our three languages need. Anything else, in a name, comes from the system's font. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzàáçèéíïñòóúü';
const SIGNS = `0123456789 \u00a0.,:;…·¡!¿?'"‘’“”«»()/_-–−+×=<>%º↑↓`;

/** Cuts the font down to the letters and weights that the app uses: play waits for it. */
export function smallFont(): Plugin {
  return {
    name: 'recuadro:small-font',
    async configResolved({ root }) {
      const whole = readFileSync(WHOLE_FONT);
      mkdirSync(join(root, FOLDER), { recursive: true });
      for (const [name, wght] of Object.entries(WEIGHTS)) {
        const small = await subsetFont(whole, LETTERS + LETTERS.toUpperCase() + SIGNS, {
          targetFormat: 'woff2',
          variationAxes: { wght },
          keepFeatures: ['kern'],
          noHinting: true,
          dropTables: ['STAT'],
        });
        writeFileSync(join(root, FOLDER, `nunito-${name}.woff2`), small);
      }
    },
  };
}
