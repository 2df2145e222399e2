import type { Page } from '@playwright/test';
import { expectAccessible, overflowing } from './access.ts';
import { nextFrame } from './clock.ts';
import { expect } from './test.ts';

export interface Display {
  readonly width: number;
  readonly height: number;
  /** The browser's text size, where 1 is the usual 16 px. */
  readonly text?: number;
}

export const NARROWEST: Display = { width: 320, height: 568, text: 1.5 };
export const SIDEWAYS: Display = { width: 640, height: 360 };

export const SMALL_DISPLAYS: readonly Display[] = [
  { width: 320, height: 568 },
  NARROWEST,
  { width: 360, height: 640, text: 1.25 },
  { width: 360, height: 640, text: 1.5 },
  SIDEWAYS,
];

/** Gives the way to change a page's display, which returns once the browser has laid it out. */
export async function displayOf(page: Page) {
  const browser = await page.context().newCDPSession(page);
  return async ({ width, height, text = 1 }: Display) => {
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 16 * text } });
    await page.setViewportSize({ width, height });
    await page.evaluate(
      () =>
        new Promise<void>((resolve) => {
          for (const animation of document.getAnimations()) {
            if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
          }
          const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
          observer.observe(document.body);
        }),
    );
  };
}

/** The screen as it stands fits each display, and is left on the last. */
export async function expectFit(page: Page, what: string, displays = SMALL_DISPLAYS) {
  const showOn = await displayOf(page);
  for (const display of displays) {
    await showOn(display);
    await nextFrame(page);
    expect.soft(await misfits(page), `${what} at ${JSON.stringify(display)}`).toEqual([]);
  }
}

/** axe finds nothing, and the screen fits in Valencian, which has the longest words. */
export async function expectUsable(page: Page) {
  await expectAccessible(page);
  const own = page.viewportSize()!;
  const hasDialog = (await page.locator('dialog[open]').count()) > 0;
  const restoreLanguage = await speakValencian(page);
  await expectFit(page, page.url(), [...SMALL_DISPLAYS, own]);
  if (hasDialog) await expect(page.locator('dialog[open]').first()).toBeVisible();
  await restoreLanguage.evaluate((restore) => restore());
}

/** As if another tab had chosen it, so that the screen keeps its state. */
async function speakValencian(page: Page) {
  const restore = await page.evaluateHandle(() => {
    const key = 'recuadro.settings';
    const before = localStorage.getItem(key);
    function store(text: string | null) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      dispatchEvent(new StorageEvent('storage', { key }));
    }
    const value = { ...JSON.parse(before ?? '{}').value, language: 'ca' };
    store(JSON.stringify({ version: 1, value }));
    return () => store(before);
  });
  await expect(page.locator('html')).toHaveAttribute('lang', 'ca');
  return restore;
}

/** Whatever is off the screen, lies on something else or spills out of its place. */
export async function misfits(page: Page) {
  return [...(await overflowing(page)), ...(await page.evaluate(findMisfits))];
}

function findMisfits() {
  const SLACK = 1;
  const parts =
    '.button, .choice label, .toggle, .field, .surface, .caption, .hint-panel p, dt, dd';
  const root = [...document.querySelectorAll('main, dialog[open]')].at(-1)!;
  const nameOf = (part: Element) =>
    part.getAttribute('aria-label') ?? (part.textContent?.slice(0, 30) || part.className);

  /** What scrolls counts only as far as it shows, and may go on below the screen. */
  function measure(part: Element) {
    const box = part.getBoundingClientRect();
    let { top, bottom } = box;
    let isSticky = false;
    let scrolls = !root.matches('.play');
    for (let outer = part.parentElement; outer; outer = outer.parentElement) {
      const { position, overflowY } = getComputedStyle(outer);
      isSticky ||= position === 'sticky';
      if (overflowY !== 'auto') continue;
      const frame = outer.getBoundingClientRect();
      top = Math.max(top, frame.top);
      bottom = Math.min(bottom, frame.bottom);
      scrolls = true;
    }
    return { part, left: box.left, right: box.right, top, bottom, scrolls, isSticky };
  }

  const boxes = [...root.querySelectorAll(parts)]
    .filter((part) => part.checkVisibility() && !part.closest('.unseen'))
    .map(measure)
    .filter(({ top, bottom }) => bottom > top);
  const width = document.documentElement.clientWidth;
  const found: string[] = [];
  for (const [index, { part, left, right, top, bottom, scrolls, isSticky }] of boxes.entries()) {
    const isBeside = left < -SLACK || right > width + SLACK;
    const isBeyond = !scrolls && (top < -SLACK || bottom > innerHeight + SLACK);
    if (isBeside || isBeyond) found.push(`${nameOf(part)} is off the screen`);
    if (part.matches('.button') && part.scrollWidth > part.clientWidth + SLACK) {
      found.push(`${nameOf(part)} spills`);
    }
    // What is sticky is meant to lie on what scrolls under it.
    for (const other of boxes.slice(0, index).filter((box) => box.isSticky === isSticky)) {
      const across = Math.min(right, other.right) - Math.max(left, other.left);
      const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
      if (across > SLACK && down > SLACK && !other.part.contains(part)) {
        found.push(`${nameOf(part)} lies on ${nameOf(other.part)}`);
      }
    }
  }
  return found;
}
