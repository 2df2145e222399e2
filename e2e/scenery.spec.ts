import type { Page } from '@playwright/test';
import { GAMES } from './support/games.ts';
import { button, expectPhase, figure, goTo, playAddress } from './support/screen.ts';
import { expect, PHONE, test } from './support/test.ts';

test.use(PHONE);

const backdrop = (page: Page) => page.locator('.play > .backdrop[data-painted]');
const pictureOf = (page: Page) => backdrop(page).evaluate(({ style }) => style.backgroundImage);

for (const { id } of GAMES) {
  test(`${id}: its start screen is in mid-play, and its place fills the play screen`, async ({
    page,
  }) => {
    await page.goto(`#/${id}`);
    await expect(page.locator('[data-played=true] .surface')).toBeVisible();
    await expect(page.locator('.preview .backdrop[data-painted]')).toBeVisible();
    await button(page, 'Play').click();
    expect(await backdrop(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    expect(await pictureOf(page)).toContain('blob:');
  });
}

test('the place is painted again for another theme, size or hour', async ({ page }) => {
  await page.goto(playAddress('caputxeta'));
  for (const change of [
    () => page.emulateMedia({ colorScheme: 'dark' }),
    () => page.setViewportSize({ width: 640, height: 360 }),
    () => goTo(page, playAddress('caputxeta', { level: 18 })),
  ]) {
    const before = await pictureOf(page);
    await change();
    await expect.poll(() => pictureOf(page)).not.toBe(before);
  }
});

test('a restart shows no frame without the place, and paints nothing', async ({ page }) => {
  await page.goto(playAddress('gloton'));
  const before = await pictureOf(page);
  await page.keyboard.press('ArrowLeft');
  await expect(figure(page, 'Score')).not.toHaveText('0');
  await page.evaluate(`window.seen = new Set();
    requestAnimationFrame(function look() {
      seen.add(document.querySelector('.backdrop')?.style.backgroundImage);
      requestAnimationFrame(look);
    });`);
  await page.keyboard.press('Escape');
  await button(page, 'Start again').click();
  await expectPhase(page, 'waiting');
  // Longer than a new picture would wait for the layout to settle.
  await page.waitForTimeout(500);
  expect(await page.evaluate('[...seen]')).toEqual([before]);
});

test('a game is shown and played when its scenery and the worker cannot be had', async ({
  page,
}) => {
  await page.route(/-scenery-|\/worker-/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("spoilt")' }),
  );
  await page.goto('#/gloton');
  await expect(page.locator('[data-played=false] .surface')).toBeVisible();
  await button(page, 'Play').click();
  await expectPhase(page, 'waiting');
  await page.keyboard.press('ArrowLeft');
  await expect(figure(page, 'Score')).not.toHaveText('0');
  await expect(backdrop(page)).toHaveCount(0);
});
