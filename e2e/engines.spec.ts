import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launch } from 'puppeteer-core';
import { build, type Rolldown } from 'vite';
import { games, resume, type Replay } from '../src/index.ts';
import { expect, test } from './support/test.ts';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

const FIREFOX = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'firefox-esr'))
  .find((path) => existsSync(path));

function recordingsOf(game: string) {
  const folder = join(SOURCE, 'games', game, 'recordings');
  const read = (name: string) =>
    JSON.parse(readFileSync(join(folder, name), 'utf8')) as Replay<never>;
  return readdirSync(folder).map(read);
}

/** The library as one script, which leaves it in the variable `recuadro`. */
async function bundleLibrary() {
  const lib = { entry: join(SOURCE, 'index.ts'), name: 'recuadro', formats: ['iife' as const] };
  const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}

async function expectSameAsNode(evaluate: (script: string) => Promise<unknown>) {
  await evaluate(`${await bundleLibrary()}; globalThis.recuadro = recuadro; true`);
  for (const { id } of games) {
    const replays = recordingsOf(id);
    expect(replays.length, id).toBeGreaterThan(0);
    const script = `JSON.stringify(${JSON.stringify(replays)}.map((each) => recuadro.resume(each).observe()))`;
    const seen: unknown = JSON.parse((await evaluate(script)) as string);
    expect(seen, id).toEqual(replays.map((each) => resume(each).observe()));
  }
}

test('the recordings of all eight games end in Chromium as they do under Node', ({ page }) =>
  expectSameAsNode((script) => page.evaluate(script)));

test('the recordings of all eight games end in Firefox as they do under Node', async () => {
  if (!FIREFOX && !process.env.CI) {
    console.warn('SKIPPED: the recordings in Firefox. Install firefox-esr to play them.');
    test.skip();
  }
  expect(FIREFOX, 'the path of firefox-esr').toBeDefined();
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 0,
    // It needs no network, and must not go looking for its maker's.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  try {
    const [page] = await browser.pages();
    await expectSameAsNode((script) => page!.evaluate(script));
  } finally {
    await browser.close();
  }
});
