import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './test.ts';

/** axe finds nothing on the screen as it stands, in either theme, and nothing scrolls sideways. */
export async function expectAccessible(page: Page) {
  const restore = await freeImmediateTimers(page);
  const resumeFades = await skipFades(page);
  const light = await violations(page, 'light');
  // Only colours change with the theme.
  const dark = await violations(page, 'dark', ['color-contrast', 'link-in-text-block']);
  await page.emulateMedia({ colorScheme: 'light' });
  for (const handle of [restore, resumeFades]) await handle.evaluate((undo) => undo());
  expect.soft([...light, ...dark], `axe on ${page.url()}`).toEqual([]);
  expect.soft(await overflowing(page), `sideways scroll on ${page.url()}`).toEqual([]);
}

async function violations(page: Page, theme: 'light' | 'dark', rules?: string[]) {
  await page.emulateMedia({ colorScheme: theme });
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
  const hasAxe = await page.evaluate(() => {
    // Half way through a fade, colours are not what a player reads.
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
    return 'axe' in window;
  });
  // Reading its source again would take longer than the check.
  const axe = new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined }).setLegacyMode();
  axe.options({ resultTypes: ['violations'] });
  const found = await (rules ? axe.withRules(rules) : axe).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${theme}, ${id}: ${html.slice(0, 160)}`),
  );
}

/** What arrives while axe is at work, such as a first game's prompt, is seen whole as well. */
function skipFades(page: Page) {
  return page.evaluateHandle(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { animation-duration: 0s !important; animation-delay: 0s !important }');
    document.adoptedStyleSheets.push(sheet);
    return () => void document.adoptedStyleSheets.pop();
  });
}

/** axe yields through timers of no length, which a stopped clock would never fire. */
function freeImmediateTimers(page: Page) {
  return page.evaluateHandle(() => {
    const timed = window.setTimeout;
    const immediate = (work: () => void, ms?: number) =>
      ms ? timed(work, ms) : queueMicrotask(work);
    window.setTimeout = immediate as typeof window.setTimeout;
    return () => void (window.setTimeout = timed);
  });
}

/** The page and any dialog, if wider than the room that they have. */
export function overflowing(page: Page) {
  return page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog[open]')]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => `${element.localName}: ${element.scrollWidth} px`),
  );
}
