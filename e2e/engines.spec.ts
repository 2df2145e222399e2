import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { hashesAlong, type Input } from '../src/games/testing.ts';
import { type GameId, games, type Replay, resume } from '../src/index.ts';
import type { Driver } from './support/browsers/driver.ts';
import { firefox } from './support/browsers/firefox.ts';
import { OFTEN, type Sight, Tab } from './support/browsers/tab.ts';
import { webkit } from './support/browsers/webkit.ts';
import { GAMES } from './support/games.ts';
import { playAddress } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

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
  await evaluate(`(() => { ${await bundleLibrary()}; globalThis.recuadro = recuadro; })()`);
  for (const { id } of games) {
    const replays = recordingsOf(id);
    expect(replays.length, id).toBeGreaterThan(0);
    const script = `JSON.stringify(${JSON.stringify(replays)}.map((each) => recuadro.resume(each).observe()))`;
    const seen: unknown = JSON.parse((await evaluate(script)) as string);
    expect(seen, id).toEqual(replays.map((each) => resume(each).observe()));
    const hashing = `JSON.stringify(${JSON.stringify(replays)}.map((each) => (${hashesAlong.toString()})(recuadro.resume, each)))`;
    const hashes: unknown = JSON.parse((await evaluate(hashing)) as string);
    expect(hashes, id).toEqual(replays.map((each) => hashesAlong(resume, each)));
  }
}

type Check = (sight: Sight) => boolean;

const takesInput = ({ phase }: Sight) => phase === 'running' || phase === 'waiting';
const isPaused = ({ phase }: Sight) => phase === 'paused';
const isOver = ({ phase }: Sight) => phase === 'frozen' || phase === 'ended';

/** Gives an input until it has done its work. A slow machine may pause the game at any moment. */
async function play(tab: Tab, id: GameId, input: Input | undefined, isDone: Check) {
  for (;;) {
    const sight = await waitFor(tab, id, isDone, isPaused, takesInput);
    if (isDone(sight)) return;
    if (isPaused(sight)) {
      await tab.tryClick('dialog button', 'Continue');
      continue;
    }
    if (typeof input === 'string') await tab.driver.keyDown(input);
    else if (input) await tab.clickTile(input);
    await waitFor(tab, id, isDone, isPaused);
    if (typeof input === 'string') await tab.driver.keyUp(input);
  }
}

async function waitFor(tab: Tab, id: GameId, ...anyOf: Check[]) {
  let sight!: Sight;
  await expect(async () => {
    sight = await tab.look(id);
    const state = `phase ${sight.phase}, score ${sight.score}`;
    expect(
      anyOf.some((check) => check(sight)),
      state,
    ).toBe(true);
  }).toPass({ ...OFTEN, timeout: 60_000 });
  return sight;
}

async function signScore(tab: Tab, name: string) {
  await tab.fill('dialog input', name);
  await tab.click('dialog button', 'OK');
  await expect.poll(() => tab.texts('dialog td'), OFTEN).toContain(name);
}

test('the recordings of all eight games end in Chromium as they do under Node', ({ page }) =>
  expectSameAsNode((script) => page.evaluate(script)));

for (const browser of [firefox, webkit]) {
  test.describe(`in ${browser.name}`, () => {
    // One after another, so that the browser starts once.
    test.describe.configure({ mode: 'default' });
    // `npm test` repeats this in its closing lines.
    const absence = `the tests in ${browser.name}. On Debian, install ${browser.debianPackages}.`;
    test.skip(!browser.isInstalled && !process.env.CI, absence);

    let driver: Driver;
    test.beforeAll(async () => {
      expect(browser.isInstalled, `CI needs ${absence}`).toBe(true);
      driver = await browser.launch();
    });
    test.afterAll(() => driver?.close());
    test.afterEach(async ({}, info) => {
      if (info.status === 'passed' || !driver) return;
      writeFileSync(info.outputPath('screen.png'), await driver.screenshot());
    });

    test('the recordings of all eight games end as they do under Node', () =>
      expectSameAsNode((script) => driver.evaluate(script)));

    for (const { id, name, unclocked } of GAMES) {
      test(`${name} is played, reloaded and resumed, to a saved score`, async ({
        arcade,
        faults,
      }) => {
        const { options, first, isHalfway, last, ending } = unclocked;
        const tab = new Tab(driver, faults);
        await tab.open(new URL(playAddress(id, { seed: 1, ...options }), arcade).href);
        await play(tab, id, first, isHalfway);

        await tab.reload();
        expect(isHalfway(await waitFor(tab, id, isPaused))).toBe(true);
        await play(tab, id, last, isOver);
        await expect.poll(async () => (await tab.texts('dialog')).join(), OFTEN).toContain(ending);
        expect(await tab.countColours()).toBeGreaterThan(10);

        const [score] = await tab.texts('dialog .points b');
        await signScore(tab, id);
        await tab.reload();
        await expect
          .poll(() => tab.texts('dialog td'), OFTEN)
          .toEqual(expect.arrayContaining([id, score]));
        await tab.collectFaults();
      });
    }
  });
}
