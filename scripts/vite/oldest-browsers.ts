import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/**
 * Chrome and Edge are set by `color-mix()`, Firefox by `Intl.Segmenter`, and Safari by AVIF and
 * look-behind in regular expressions. To use anything newer, change the check and the READMEs too.
 */
const OLDEST = { Chrome: '111', Edge: '111', Firefox: '125', Safari: '16.4' };

const CHECK = new URL('../../src/app/check-browser.js', import.meta.url);
const COMMENT_LINES_AND_INDENTS = /^ *\/\/.*\n|^ +/gm;

/** Builds for the oldest browsers that work, and adds the script that tells older ones so. */
export function oldestBrowsers(): Plugin {
  const names = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);
  const target = names.map((name) => name.toLowerCase().replace(' ', ''));
  return {
    name: 'recuadro:oldest-browsers',
    apply: 'build',
    config: () => ({ build: { target } }),
    buildStart() {
      // The minifier would write newer syntax than the script may have.
      const source = readFileSync(CHECK, 'utf8')
        .replace(COMMENT_LINES_AND_INDENTS, '')
        .replaceAll('%OLDEST%', names.join(', '));
      this.emitFile({ type: 'asset', name: 'check-browser.js', source });
    },
    transformIndexHtml(html, { bundle }) {
      const path = Object.keys(bundle!).find((each) => each.includes('check-browser'));
      // Deferred scripts and modules run in the order in which they stand.
      return html.replace('<script', `<script defer src="./${path}"></script>\n    <script`);
    },
  };
}
