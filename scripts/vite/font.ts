import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const WHOLE_FONT =
  require.resolve('@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2');
/** Where index.html and base.css expect it. */
const SMALL_FONT = 'node_modules/.cache/recuadro/nunito.woff2';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** What our three languages need besides. Any other letter, in a name, comes from the system's font. */
const BEYOND_ASCII = 'àáçèéíïñòóúüÀÁÇÈÉÍÏÑÒÓÚÜ¡¿·«»‘’“”…–−×ºª↑↓\u00a0';

/** Cuts the font down to the letters that the app uses: it is the largest file on the way to play. */
export function smallFont(): Plugin {
  return {
    name: 'recuadro:small-font',
    async configResolved({ root }) {
      const whole = readFileSync(WHOLE_FONT);
      const small = await subsetFont(whole, ASCII + BEYOND_ASCII, {
        targetFormat: 'woff2',
        keepFeatures: ['kern'],
      });
      const path = join(root, SMALL_FONT);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, small);
    },
  };
}
