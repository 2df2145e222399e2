import type { Page } from '@playwright/test';
import { runScoring } from '../src/server/testing/runs.ts';
import { stopClock } from './support/clock.ts';
import { GAMES } from './support/games.ts';
import { finishAs } from './support/names.ts';
import { perform } from './support/players.ts';
import { openGame } from './support/screen.ts';
import { expect, PHONE, test } from './support/test.ts';

test.use(PHONE);

/** Resolves once the browser has really drawn, whatever the page's clock says. */
function drawn(page: Page) {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body);
      }),
  );
}

/** What has moved since the page was loaded or this was last asked. */
async function watchShifts(page: Page) {
  await page.addInitScript(() => {
    const entries: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
    observer.observe({ type: 'layout-shift' });
    const takeShifts = () =>
      [...entries.splice(0), ...observer.takeRecords()]
        .flatMap((entry) => (entry as unknown as { sources: { node?: Element }[] }).sources)
        .map(({ node }) => node?.outerHTML?.slice(0, 80) ?? node?.textContent);
    Object.assign(window, { takeShifts });
  });
  return async () => {
    await drawn(page);
    return page.evaluate('takeShifts()');
  };
}

test('nothing shifts as a screen loads, even when the server is slow', async ({ page }) => {
  await stopClock(page);
  const shifts = await watchShifts(page);
  await finishAs(page, 'Ana', runScoring(100));
  await page.route('**/api/v1/**', async (route) => {
    await drawn(page);
    await route.continue();
  });
  const screens = {
    '#/': 'text=Your best',
    '#/settings': '.keys',
    '#/zapador/instructions': '.legend',
    '#/lumbricina/history': '.runs',
    '#/lumbricina/scores': 'h2:text-is("Shared")',
    '#/lumbricina/daily': 'h2:text-is("Shared")',
  };
  for (const [index, [address, lastPart]] of Object.entries(screens).entries()) {
    // With a query of its own, each is loaded from the start.
    await page.goto(`?${index}${address}`);
    await page.locator(lastPart).first().waitFor();
    expect.soft(await shifts(), address).toEqual([]);
  }
});

test('nothing shifts as a game opens, and its board stays put in play', async ({ page }) => {
  await stopClock(page);
  const shifts = await watchShifts(page);
  for (const { id, opening } of GAMES) {
    await page.goto(`#/${id}`);
    await page.locator('.preview .surface[data-view]').waitFor();
    expect.soft(await shifts(), `the start of ${id}`).toEqual([]);
    await openGame(page, id);
    expect.soft(await shifts(), `the board of ${id}`).toEqual([]);
    const place = await page.locator('.surface').boundingBox();
    await perform(page, opening);
    await shifts();
    expect.soft(await page.locator('.surface').boundingBox(), id).toEqual(place);
  }
});

/** For each two pictures, how many of their pixels are plainly unlike in grey. */
function greyDifferences(pictures: HTMLCanvasElement[]) {
  // A tile of 15 px, and the margin that a picture has around it.
  const side = 17;
  const greys = pictures.map((picture) => {
    const pen = new OffscreenCanvas(side, side).getContext('2d')!;
    pen.imageSmoothingQuality = 'high';
    pen.filter = 'grayscale(1)';
    pen.drawImage(picture, 0, 0, side, side);
    const { data } = pen.getImageData(0, 0, side, side);
    return Array.from(
      { length: side * side },
      (_, pixel) => (data[4 * pixel]! * data[4 * pixel + 3]!) / 255,
    );
  });
  return greys.flatMap((one, index) =>
    greys
      .slice(0, index)
      .map((other) => one.filter((grey, at) => Math.abs(grey - other[at]!) > 32).length),
  );
}

for (const [game, things, kinds] of [
  ['lumbricina', 'pills', 8],
  ['burbujas', 'bubbles', 5],
] as const) {
  test(`the ${things} can be told apart in greyscale, at 15 px`, async ({ page }) => {
    await page.goto(`#/${game}/instructions`);
    const pictures = page.locator(`.legend li:nth-child(-n + ${kinds}) canvas`);
    await expect(pictures).toHaveCount(kinds);
    expect(Math.min(...(await pictures.evaluateAll(greyDifferences)))).toBeGreaterThanOrEqual(15);
  });
}
