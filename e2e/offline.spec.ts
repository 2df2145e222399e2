import type { Page } from '@playwright/test';
import { runScoring } from '../src/server/testing/runs.ts';
import { passTicks, stopClock, TODAY } from './support/clock.ts';
import { GAMES, listed } from './support/games.ts';
import { HOME_NETWORK, readBuild } from './support/hosts.ts';
import { finishAs } from './support/names.ts';
import { dailyRun } from './support/plans.ts';
import { perform } from './support/players.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  expectScores,
  heading,
  openGame,
  outcome,
  playAddress,
} from './support/screen.ts';
import { savedRun } from './support/stored.ts';
import { expect, test, watchForFaults } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

/** The app lets its first screen load before it fetches the rest. */
async function visit(page: Page, url: string) {
  await page.goto(url);
  await heading(page, 'Recuadro').waitFor();
  await passTicks(page, 200);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), {
      timeout: 120_000,
    })
    .toBe('activated');
}

/** The same app as another build would be: every script under a new name, and a new page. */
function nextBuild() {
  const rename = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  const files = [...readBuild()].map(([path, content]) => {
    if (!/\.(js|html)$/.test(path)) return [path, content] as const;
    const text = rename(content.toString()).replace(
      /("index\.html",\s*"?revision"?:\s*")/,
      '$1next',
    );
    return [rename(path), Buffer.from(text)] as const;
  });
  return new Map(files);
}

test.describe('on a static host, in a sub-folder', () => {
  test.use({ baseURL: ({ staticHost }, use) => use(staticHost.url) });

  test('after one visit and a restart, every game plays offline', async ({
    playwright,
    launchOptions,
    staticHost,
    faults,
  }, info) => {
    async function launch(offline: boolean) {
      const profile = info.outputPath('profile');
      const context = await playwright.chromium.launchPersistentContext(profile, {
        ...launchOptions,
        offline,
      });
      await watchForFaults(context, faults);
      const page = await context.newPage();
      await stopClock(page);
      return page;
    }

    const online = await launch(false);
    await visit(online, './');
    await online.context().close();
    staticHost.stop();

    const page = await launch(true);
    for (const { id, opening } of GAMES) {
      await openGame(page, id);
      await perform(page, `${opening}; wait 5`);
      await page.keyboard.press('KeyP');
      expect((await savedRun(page, id)).observe().tick, id).toBeGreaterThan(0);
    }
    // The day's game is dealt on the device, and a hint comes from the worker.
    await page.goto('#/zapador/daily');
    await button(page, 'Play').click();
    await button(page, 'Hint').click();
    await expect(page.locator('.caption')).toBeVisible();
    await page.context().close();
  });

  test('a new build is offered, never in mid-game, and comes whole', async ({
    page,
    staticHost,
  }) => {
    await stopClock(page);
    await visit(page, './');
    staticHost.publish(nextBuild());
    const scripts: string[] = [];
    page.on(
      'request',
      (request) => request.resourceType() === 'script' && scripts.push(request.url()),
    );
    const fromNext = () => [...new Set(scripts.splice(0).map((url) => url.endsWith('-next.js')))];

    const { options, script } = listed('almacenero').loss;
    await page.goto(playAddress('almacenero', options));
    await page.reload();
    await boardIsReady(page);
    await passTicks(page, 200);
    const isWaiting = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    await expect.poll(isWaiting, { timeout: 120_000 }).toBe(true);
    await perform(page, script);
    await outcome(page);
    await expect(page.getByText('A new version is ready.')).toHaveCount(0);
    await button(page, 'Back to start').click();
    // Chromium puts off a change of service worker while the old one is being asked for files.
    await page.locator('.preview > div:not(.awaited) canvas').waitFor();
    expect(fromNext()).toEqual([false]);

    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await button(page, 'History').click();
    await expect(page.getByRole('listitem')).toContainText('Lost');
    expect(fromNext()).toEqual([true]);
    await expect(button(page, 'Update')).toHaveCount(0);
  });

  test('a game that ends after another tab took the update comes to its result', async ({
    page,
    context,
    staticHost,
    faults,
  }) => {
    await stopClock(page);
    await visit(page, './');
    const { options, script } = listed('almacenero').loss;
    await page.goto(playAddress('almacenero', options));
    await page.reload();
    await boardIsReady(page);
    await passTicks(page, 200);

    staticHost.publish(nextBuild());
    const other = await context.newPage();
    await visit(other, './');
    await button(other, 'Update').waitFor({ timeout: 120_000 });
    await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
    await other.close();

    await Promise.all([page.waitForEvent('load'), perform(page, script)]);
    await expect(heading(page, 'You lost')).toBeVisible();
    const isOldFile = (fault: string) =>
      /-[\w-]{8}\.js\b/.test(fault) && !fault.includes('-next.js');
    expect(faults.splice(0).filter((fault) => !isOldFile(fault))).toEqual([]);
  });

  test('scores stay on the device, and no shared table appears', async ({ page }) => {
    await stopClock(page);
    await finishAs(page, 'Ana', runScoring(100));
    await expect(button(page, 'Send to the shared table')).toHaveCount(0);
    await page.goto('#/lumbricina/scores');
    await expectScores(page, 'On this device', [['Ana', '100']]);
    await expect(heading(page, 'Shared')).toHaveCount(0);
  });

  test('the app can be installed, with icons of its own', async ({ page }) => {
    await page.goto('./');
    const sizes = await page.evaluate(async () => {
      const { href } = document.querySelector<HTMLLinkElement>('link[rel=manifest]')!;
      const manifest = await (await fetch(href)).json();
      const icons = manifest.icons.map(async ({ src, sizes }: { src: string; sizes: string }) => {
        const image = Object.assign(new Image(), { src: new URL(src, href).href });
        await image.decode();
        return sizes === 'any' ? sizes : `${image.width}x${image.height}`;
      });
      return [new URL(manifest.start_url, href).href, ...(await Promise.all(icons))];
    });
    expect(sizes).toEqual([page.url(), 'any', '192x192', '512x512']);
  });
});

test.describe('over plain http on a home network', () => {
  test.use({ baseURL: ({ arcade }, use) => use(arcade.replace('127.0.0.1', HOME_NETWORK)) });

  test('a game is played, kept and shared with no clipboard or service worker', async ({
    page,
  }) => {
    await stopClock(page);
    await openGame(page, 'zapador');
    const offered = () => [
      'clipboard' in navigator,
      'serviceWorker' in navigator,
      'subtle' in crypto,
    ];
    expect(await page.evaluate(offered)).toEqual([false, false, false]);
    await perform(page, 'open 4 4; wait 200');
    await page.reload();
    await expectPhase(page, 'paused');

    await finishAs(page, 'Ana', dailyRun(TODAY));
    await button(page, 'Send to the shared table').click();
    await expect(page.getByText(/in the shared table\./)).toBeVisible();
    await button(page, 'Share your result').click();
    await button(page, 'Copy').click();
    await expect(button(page, 'Copied')).toBeVisible();
  });
});
