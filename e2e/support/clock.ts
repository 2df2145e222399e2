import type { BrowserContext, Page } from '@playwright/test';

/** The day on a stopped clock. It is past, so a real server takes its daily challenge. */
export const TODAY = '2025-06-14';

export const FRAME_TICKS = 5;

const HOUR_MS = 3_600_000;
/** Longer than any freeze, hold or banner. */
const A_WHILE_MS = 1400;

const stopped = new WeakSet<BrowserContext>();

/**
 * From now on time passes only through `page.clock`, in every page of the profile. Call it before
 * the first `goto`. Frames are few by default, since drawing them is most of what a test costs.
 */
export async function stopClock(page: Page, framesPerSecond = 100 / FRAME_TICKS) {
  const noon = Date.parse(`${TODAY}T12:00:00Z`);
  await page.clock.install({ time: noon - HOUR_MS });
  await page.clock.pauseAt(noon);
  stopped.add(page.context());
  await page.context().addInitScript((frameMs) => {
    window.requestAnimationFrame = (draw) =>
      window.setTimeout(() => draw(performance.now()), frameMs);
    window.cancelAnimationFrame = (request) => window.clearTimeout(request);
  }, 1000 / framesPerSecond);
}

export function passTicks(page: Page, ticks: number) {
  return page.clock.runFor(ticks * 10);
}

/** Jumps over a moment in which the game stands still: a freeze, a hold or a banner. */
export function skipStill(page: Page) {
  return page.clock.fastForward(A_WHILE_MS);
}

/** Lets the page draw, whether its clock is stopped or not. */
export async function nextFrame(page: Page) {
  if (stopped.has(page.context())) await passTicks(page, FRAME_TICKS);
  else await page.evaluate(() => new Promise(requestAnimationFrame));
}
