import type { Page } from '@playwright/test';
import { skipStill } from './clock.ts';
import { expect } from './test.ts';

export function button(page: Page, name: string | RegExp) {
  const named = { name, exact: true };
  return page.getByRole('button', named).or(page.getByRole('link', named));
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name, exact: true });
}

/** A figure of the strip over the board, by its label. */
export function figure(page: Page, label: string) {
  const term = page.getByText(label, { exact: true });
  return page.locator('.strip > div', { has: term }).locator('dd');
}

/** Each row of a score table, as "name score". */
export async function expectScores(page: Page, table: string, rows: [string, string][]) {
  const cells = page
    .getByRole('table', { name: table })
    .locator('td:is(:nth-child(2), :nth-child(3))');
  await expect(cells).toHaveText(rows.flat());
}

/** `page.goto` may return while the last screen is still there, since only the hash has changed. */
export async function goTo(page: Page, address: string) {
  if (page.url().endsWith(address)) return;
  await page.evaluate(() => document.querySelector('main')?.toggleAttribute('data-left', true));
  await page.goto(address);
  await page.locator('main:not([data-left])').waitFor();
}

export function playAddress(game: string, options: object = {}) {
  const entries = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return `#/${game}/play?${new URLSearchParams(entries).toString()}`;
}

export function expectPhase(page: Page, phase: string | RegExp) {
  return expect(page.locator('main.play')).toHaveAttribute('data-phase', phase);
}

export function phaseOf(page: Page) {
  return page.locator('main.play').getAttribute('data-phase');
}

/** Waits for a board to be drawn, and for a stopped clock skips the banner before it. */
export async function boardIsReady(page: Page) {
  await page.locator('main.play .surface[data-view]').waitFor();
  if ((await phaseOf(page)) === 'banner') await skipStill(page);
}

/** Opens a game straight at its board, at tick 0. */
export async function openGame(page: Page, game: string, options: object = {}) {
  await goTo(page, playAddress(game, { seed: 1, ...options }));
  await boardIsReady(page);
}

/** With a stopped clock: skips the freeze at a level's end, and gives the screen that follows. */
export async function outcome(page: Page) {
  await expectPhase(page, /frozen|ended/);
  await skipStill(page);
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  return dialog;
}

/** Where a tile's centre is in the window. Fractions give other places on it. */
export function tilePoint(page: Page, x: number, y: number) {
  return page.locator('.surface[data-view]').evaluate(
    (surface: HTMLElement, tile) => {
      const [left = 0, top = 0, side = 0] = surface.dataset.view!.split(' ').map(Number);
      const box = surface.getBoundingClientRect();
      return { x: box.x + (tile.x + 0.5 - left) * side, y: box.y + (tile.y + 0.5 - top) * side };
    },
    { x, y },
  );
}
