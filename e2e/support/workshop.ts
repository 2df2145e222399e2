import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unpack } from '../../src/app/sharing/packing.ts';
import type { Replay } from '../../src/index.ts';
import { perform } from './players.ts';
import { boardIsReady, button, outcome, tilePoint } from './screen.ts';
import { storedEntries } from './stored.ts';
import { expect } from './test.ts';

export const sample = (name: string) =>
  readFileSync(new URL(`../../src/app/sharing/samples/${name}`, import.meta.url), 'utf8').trim();

export const boardText = (page: Page) => page.getByLabel('The board as text');
export const seekBar = (page: Page) => page.getByRole('slider', { name: 'Position' });
export const reading = (page: Page, label: string) =>
  page.locator('.readings > div', { has: page.getByText(label, { exact: true }) }).locator('dd');

/** With a stopped clock, what waits for a frame or for the hand to rest needs a push. */
export async function settle(page: Page, selector: string) {
  await expect(async () => {
    await page.clock.runFor(200);
    expect(await page.locator(selector).count()).toBeGreaterThan(0);
  }).toPass({ intervals: [20] });
}

export async function show(page: Page, address: string, selector: string) {
  await page.goto(address);
  await settle(page, selector);
}

export async function useTool(page: Page, name: string) {
  await button(page, 'Tools').click();
  await page.getByRole('dialog', { name: 'Tools' }).getByText(name, { exact: true }).click();
}

export async function takeLink(page: Page, title: string) {
  const dialog = page.getByRole('dialog', { name: title });
  const link = await dialog.getByRole('textbox', { name: title }).inputValue();
  await dialog.getByRole('button', { name: 'Close' }).click();
  return link;
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

export async function openFile(page: Page, content: string | Buffer) {
  const asked = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  const buffer = Buffer.from(content);
  await (await asked).setFiles({ name: 'file.json', mimeType: 'application/json', buffer });
}

export async function clickTile(page: Page, x: number, y: number) {
  const at = await tilePoint(page, x, y);
  await page.mouse.click(at.x, at.y);
}

export async function everythingStored(page: Page) {
  return [await page.evaluate(() => JSON.stringify(localStorage)), await storedEntries(page, '')];
}

export const replayIn = (link: string) =>
  JSON.parse(unpack(new URLSearchParams(link.split('?')[1]).get('replay')!)) as Replay;

/** Plays to the end screen, and gives the link to the replay. */
export async function playAndShare(page: Page, script: string) {
  await boardIsReady(page);
  await perform(page, script);
  await outcome(page);
  await useTool(page, 'Share the replay');
  return takeLink(page, 'Share the replay');
}
