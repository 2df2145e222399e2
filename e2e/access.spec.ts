import type { Page } from '@playwright/test';
import { runScoring } from '../src/server/testing/runs.ts';
import { expectAccessible, overflowing } from './support/access.ts';
import { passTicks, stopClock, TODAY } from './support/clock.ts';
import { GAMES } from './support/games.ts';
import { enterName, finishAs } from './support/names.ts';
import { dailyRun, firstLevelOf } from './support/plans.ts';
import { perform } from './support/players.ts';
import { button, goTo, heading, openGame, outcome } from './support/screen.ts';
import { openSave } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

const SMALLEST_BUTTON = 44;

test.use(PHONE);
test.beforeEach(({ page }) => stopClock(page));

async function check(page: Page) {
  await expectAccessible(page);
  const small = await page
    .locator('.button:visible')
    .evaluateAll(
      (buttons: HTMLElement[], side) =>
        buttons
          .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < side)
          .map((each) => each.outerHTML.slice(0, 120)),
      SMALLEST_BUTTON,
    );
  expect.soft(small, `small buttons on ${page.url()}`).toEqual([]);
}

/** Opens a screen, and waits for the last of it to arrive. */
async function show(page: Page, address: string, lastPart: string) {
  await goTo(page, address);
  await page.locator(lastPart).first().waitFor();
}

for (const { id, name, loss, clear } of GAMES) {
  test(`axe finds nothing on ${name}’s own screens, in either theme`, async ({ page }) => {
    await show(page, `#/${id}`, '.preview .surface[data-view]');
    await check(page);
    await show(page, `#/${id}/instructions`, '.legend');
    await check(page);
    const end = clear.status === 'won' ? clear : loss;
    await openGame(page, id, end.options);
    await check(page);
    await perform(page, end.script);
    await outcome(page);
    await check(page);
  });
}

test('axe finds nothing on home, the settings and the screens of a problem', async ({ page }) => {
  await show(page, '#/', '.game');
  await check(page);
  await show(page, '#/settings', '.keys');
  await check(page);
  await button(page, 'Up: W').click();
  await check(page);
  await show(page, '#/zapador/play?level=9', '.error:not(:empty)');
  await check(page);
  await show(page, '#/nowhere', 'p.card');
  await check(page);
});

test('axe finds nothing on the pause, the ends of a level and the tables', async ({ page }) => {
  await openGame(page, 'zapador');
  await button(page, 'Pause').click();
  await check(page);
  await openSave(page, firstLevelOf('caputxeta'));
  await check(page);

  await finishAs(page, 'W'.repeat(30), runScoring(100));
  await finishAs(page, '🐛'.repeat(30), runScoring(200));
  await button(page, 'Send to the shared table').click();
  await page.getByText(/in the shared table\./).waitFor();
  await check(page);
  await show(page, '#/lumbricina/scores', 'table[aria-label=Shared]');
  await check(page);
  await show(page, '#/lumbricina/history', '.plot');
  await check(page);

  await openSave(page, dailyRun(TODAY));
  await enterName(page, 'Ana');
  await page.goto('#/lumbricina/daily');
  await heading(page, 'Shared').waitFor();
  await check(page);
  await button(page, 'Share your result').click();
  await check(page);
});

test('axe finds nothing on Zapador’s records and files', async ({ page }) => {
  for (const screen of ['times', 'open']) {
    await show(page, `#/zapador/${screen}`, 'main .card');
    await check(page);
  }
});

for (const locale of ['es', 'ca']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('no screen scrolls sideways at 360×640', async ({ page }) => {
      const screens = [
        ['#/', '.game'],
        ['#/settings', '.keys'],
        ['#/zapador/scores', 'select'],
        ['#/zapador/daily', '.week'],
        ...GAMES.flatMap(({ id }) => [
          [`#/${id}`, '.start'],
          [`#/${id}/instructions`, '.legend'],
        ]),
      ];
      for (const [address, lastPart] of screens) {
        await show(page, address!, lastPart!);
        expect.soft(await overflowing(page), address).toEqual([]);
      }
      await openGame(page, 'zapador');
      await page.keyboard.press('KeyP');
      await page.getByRole('dialog').waitFor();
      expect(await overflowing(page)).toEqual([]);
    });
  });
}

test('with reduced motion a loss shakes nothing, where otherwise it does', async ({ page }) => {
  const { options } = GAMES.find(({ id }) => id === 'zapador')!.loss;
  for (const [seed, reducedMotion] of (['no-preference', 'reduce'] as const).entries()) {
    await page.emulateMedia({ reducedMotion });
    await openGame(page, 'zapador', { ...options, seed });
    await expect(page.locator('html')).toHaveAttribute('data-motion', seed ? 'reduced' : 'full');
    const shakes = await page.locator('.surface').evaluateHandle((surface) => {
      const counted = { count: 0 };
      surface.animate = () => {
        counted.count++;
        return new Animation();
      };
      return counted;
    });
    await perform(page, 'open 3 0');
    await passTicks(page, 10);
    expect(await shakes.evaluate(({ count }) => count), reducedMotion).toBe(seed ? 0 : 1);
  }
});
