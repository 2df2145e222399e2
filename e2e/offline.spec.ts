import type { Page } from '@playwright/test';
import { runScoring } from '../src/server/testing/runs.ts';
import { expectAccessible } from './support/access.ts';
import { passTicks, stopClock, TODAY } from './support/clock.ts';
import { GAMES, listed } from './support/games.ts';
import { HOME_NETWORK, readBuild } from './support/hosts.ts';
import { buildWith, openDesk } from './support/hunt.ts';
import { finishAs } from './support/names.ts';
import { dailyRun } from './support/plans.ts';
import { perform } from './support/players.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  expectScores,
  goTo,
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

function isWaiting(page: Page) {
  return page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
}

const ALL_STORED = 'The games, the classroom and the bot editor all work offline.';
const HUNT = `#/gloton/class?build=${buildWith('gloton', [])}`;

/** The same app as another build would be: every script under a new name, and a new page. */
function nextBuild() {
  const rename = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  const files = [...readBuild()].map(([path, content]) => {
    if (!/\.(js|html)$/.test(path)) return [path, content] as const;
    const text = rename(content.toString()).replace(/(","url":"index\.html")/, 'next$1');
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
    for (const [address, name] of [
      ['#/bombardero-party', /^Play( against a bot)?$/],
      ['#/gloton-adventure', 'Play'],
      ['#/almacenero/editor', 'Try it'],
    ] as const) {
      await goTo(page, address);
      await expect(button(page, name).first()).toBeVisible();
    }
    await page.context().close();
  });

  test('the classroom and the bot editor say that they are not stored, until asked for', async ({
    page,
    staticHost,
    faults,
  }) => {
    await stopClock(page);
    await visit(page, './');
    staticHost.publish(new Map());
    for (const address of ['#/classroom', HUNT, '#/gloton/rules', '#/gloton/bot']) {
      await goTo(page, address);
      await expect(page.getByRole('alert')).toContainText('are not stored on this device yet');
    }
    await expectAccessible(page);
    await goTo(page, '#/settings');
    await button(page, 'Store them now').click();
    await expect(page.getByText('could not be stored')).toBeVisible();
    await expectAccessible(page);
    expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([]);

    staticHost.publish(readBuild());
    await button(page, 'Store them now').click();
    await expect(page.getByText(ALL_STORED)).toBeVisible();
    staticHost.stop();
    await page.reload();
    await openDesk(page, HUNT);
    await goTo(page, '#/classroom');
    await expect(heading(page, 'A tournament of bots')).toBeVisible();
  });

  test('a hunt’s link stores the bot editor too, which an update keeps', async ({
    page,
    staticHost,
  }) => {
    await page.goto(HUNT);
    await heading(page, /: bug hunt$/).waitFor();
    const stored = () =>
      page.evaluate(async () => {
        const name = (await caches.keys()).find((each) => each.includes('on-request'));
        const files = name ? await (await caches.open(name)).keys() : [];
        return files.map(({ url }) => url).filter((url) => url.includes('/bots-extras-'));
      });
    await expect.poll(stored, { timeout: 120_000 }).toHaveLength(2);

    staticHost.publish(nextBuild());
    await page.goto('#/settings');
    await page.reload();
    await button(page, 'Update').waitFor({ timeout: 120_000 });
    staticHost.stop();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await expect(page.getByText(ALL_STORED)).toBeVisible();
    expect((await stored()).filter((url) => url.endsWith('.js'))).toEqual([
      expect.stringMatching(/-next\.js$/),
    ]);
    await goTo(page, '#/lumbricina/bot');
    await button(page, 'Score ten seeds').click();
    await expect(page.getByRole('row', { name: 'Your bot' })).toContainText(/\d/, {
      timeout: 90_000,
    });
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
    await expect.poll(() => isWaiting(page), { timeout: 120_000 }).toBe(true);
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
