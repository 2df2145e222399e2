import type { Page } from '@playwright/test';
import { passTicks, stopClock } from './support/clock.ts';
import { fingersOn } from './support/fingers.ts';
import { openGame, tilePoint } from './support/screen.ts';
import { savedRun } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

const CORNERS = [
  { x: 0, y: 0 },
  { x: 9, y: 0 },
  { x: 0, y: 9 },
  { x: 9, y: 9 },
];
/** In tiles. The piece waits under the board, and floats well above the finger. */
const TRAY = { x: 4.5, y: 11.5 };
const LIFT = 1.4;
/** The piece is held this far off its tile, so that the preview shows beside it. */
const OFF = 0.4;

test.use(PHONE);
test.beforeEach(({ page }) => stopClock(page));

/** The colour on the left of each corner tile, which the held piece does not cover. */
function cornerColours(page: Page) {
  return page.locator('.surface').evaluate((surface: HTMLElement, corners) => {
    const [left = 0, top = 0, side = 0] = surface.dataset.view!.split(' ').map(Number);
    const canvas = surface.querySelector('canvas')!;
    const pixels = (side * canvas.width) / surface.getBoundingClientRect().width;
    const pen = canvas.getContext('2d')!;
    return corners.map(({ x, y }) => {
      const { data } = pen.getImageData((x + 0.2 - left) * pixels, (y + 0.5 - top) * pixels, 1, 1);
      return [...data];
    });
  }, CORNERS);
}

function isUnlike(one: number[], other: number[]) {
  return one.some((channel, index) => Math.abs(channel - other[index]!) > 16);
}

async function placed(page: Page) {
  await page.keyboard.press('KeyP');
  return (await savedRun(page, 'block-puzzle')).toReplay().actions.map(([, action]) => action);
}

async function dropOnEachCorner(page: Page, seed: number) {
  await openGame(page, 'block-puzzle', { seed, pieces: '#,#,#,#' });
  const fingers = await fingersOn(page);
  for (const corner of CORNERS) {
    await passTicks(page, 30);
    const before = await cornerColours(page);
    await fingers.down(await tilePoint(page, TRAY.x, TRAY.y));
    await fingers.move(await tilePoint(page, corner.x + OFF, corner.y + LIFT));
    await passTicks(page, 30);
    const held = await cornerColours(page);
    expect(CORNERS.filter((_, at) => isUnlike(before[at]!, held[at]!))).toEqual([corner]);
    await fingers.up();
  }
  expect(await placed(page)).toEqual(CORNERS.map(({ x, y }) => `place ${x} ${y}`));
}

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('a piece lands where its preview was, on each corner, zoomed and not', async ({
      page,
    }) => {
      await dropOnEachCorner(page, 1);
      // To a page, the browser's zoom to 125 % is a smaller window of denser pixels.
      const session = await page.context().newCDPSession(page);
      const zoomed = { width: 288, height: 512, deviceScaleFactor: deviceScaleFactor * 1.25 };
      await session.send('Emulation.setDeviceMetricsOverride', { ...zoomed, mobile: true });
      await page.waitForFunction((ratio) => devicePixelRatio === ratio, zoomed.deviceScaleFactor);
      await dropOnEachCorner(page, 2);
    });
  });
}

test('a second finger does not disturb a drag', async ({ page }) => {
  await openGame(page, 'block-puzzle', { pieces: '#,#' });
  const fingers = await fingersOn(page);
  await fingers.down(await tilePoint(page, TRAY.x, TRAY.y));
  await fingers.move(await tilePoint(page, 5, 8));
  await fingers.down(await tilePoint(page, 8, 1), 1);
  await fingers.move(await tilePoint(page, 7, 2), 1);
  await fingers.up(1);
  await fingers.move(await tilePoint(page, 2, 3 + LIFT));
  await fingers.up();
  expect(await placed(page)).toEqual(['place 2 3']);
});
