import type { Page } from '@playwright/test';
import { passTicks, stopClock } from './support/clock.ts';
import { GAMES } from './support/games.ts';
import { startServer } from './support/hosts.ts';
import { openDesk } from './support/hunt.ts';
import {
  importFile,
  type Profile,
  restoreProfile,
  sampleProfile,
  sampleText,
} from './support/profiles.ts';
import { button, expectPhase, expectScores, goTo } from './support/screen.ts';
import { exportEverything, storedEntries } from './support/stored.ts';
import { expect, test } from './support/test.ts';
import { boardText } from './support/workshop.ts';

// Each release's own build filled its samples. Every later one must open them, so they never change.
const FIRST = sampleProfile('profile-1.json');
const SECOND = sampleProfile('profile-2.json');

test.beforeEach(({ page }) => stopClock(page));

/** Every entry and save of a profile is in the export, and nothing had to be set aside. */
async function expectNothingLost(page: Page, { local, database }: Profile) {
  const { entries, saves, aside, unread } = JSON.parse(await exportEverything(page));
  // A score that waited has since been sent.
  const kept = JSON.parse(JSON.stringify(database.entries).replaceAll('"waiting"', '"sent"'));
  expect(Object.fromEntries(entries)).toMatchObject(Object.fromEntries(kept));
  const saved = Object.entries(local).filter(([key]) => key.startsWith('save.'));
  expect(saves).toHaveLength(saved.length);
  expect(saves).toEqual(expect.arrayContaining(saved.map(([, text]) => JSON.parse(text).value)));
  expect([aside, unread]).toEqual([[], undefined]);
}

/** What `samples/profile-1.json` holds is all on the screens. */
async function expectFirstRelease(page: Page) {
  await goTo(page, '#/settings');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(button(page, 'Up: I')).toBeVisible();

  await goTo(page, '#/lumbricina/scores');
  await expectScores(page, 'On this device', [
    ['<b>Ñ</b>', '300'],
    ['Ana', '200'],
    ['Biel', '100'],
  ]);
  await goTo(page, '#/lumbricina/daily');
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await goTo(page, '#/almacenero/collections');
  await expect(button(page, /Corridors.*1 of 2 solved/)).toBeVisible();

  await goTo(page, '#/zapador/editor');
  await expect(boardText(page)).toHaveValue('*..\n..*');
  await expect(page.getByLabel('Name')).toHaveValue('Draft');
  await button(page, 'Kept').click();
  await expect(boardText(page)).toHaveValue('.*.\n.*.');

  for (const { name } of GAMES) {
    await goTo(page, '#/');
    await button(page, `Continue ${name}`).click();
    await expectPhase(page, 'paused');
  }
}

/** The same for what the second release added. */
async function expectSecondRelease(page: Page) {
  await goTo(page, '#/');
  await expect(page.locator('a.game[href="#/gloton"]')).toContainText('3/72');
  await goTo(page, '#/gloton-adventure/paused');
  await expectPhase(page, 'paused');
  await goTo(page, '#/bombardero-party/paused');
  await expect(page.locator('.standings b')).toHaveText(['Ilka', 'Blue']);
  await goTo(page, '#/lumbricina-party/history');
  await expect(page.locator('.runs')).toContainText('Red 0 · Blue 1');
  await goTo(page, '#/zapador/paused');
  await expect(page.locator('.race-bar')).toContainText('<b>Ñ</b>');
  await goTo(page, '#/zapador/lessons');
  await expect(page.getByText('1 of 10 done')).toBeVisible();
  await goTo(page, '#/almacenero/collections');
  await expect(button(page, /Passadissos.*1 of 2 solved/)).toBeVisible();

  await goTo(page, '#/bombardero-party/editor');
  await expect(boardText(page)).toHaveValue(/#1\.{3}2#/);
  await goTo(page, '#/lumbricina/bot');
  await expect(page.getByLabel('The bot’s code')).toHaveText("export default () => 'move up';");
  await openDesk(page, '#/lumbricina/class?build=ke5m3xhe64sw');
  await expect(page.getByLabel('Your name')).toHaveValue('Ana Gil');
  await expect(page.locator('.my-reports')).toContainText('El cuc <b>falla</b>');
  await goTo(page, '#/classroom');
  await button(page, /^Lumbricina · 2 students/).click();
  await expect(page.locator('.marks > li').first()).toContainText('1 of 5 found');
}

test.describe('with empty shared tables', () => {
  test.use({
    baseURL: async ({}, use) => {
      const server = await startServer();
      await use(server.url);
      await server.stop();
    },
  });

  test('the first release’s profile opens whole, and its waiting score is sent', async ({
    page,
  }) => {
    await restoreProfile(page, FIRST);
    await page.locator('main').waitFor();
    await passTicks(page, 300);
    await expect
      .poll(() => storedEntries(page, 'run/lumbricina/'))
      .toContainEqual(expect.objectContaining({ name: 'Ana', sharing: 'sent' }));
    await goTo(page, '#/lumbricina/scores');
    await expectScores(page, 'Shared', [['Ana', '200']]);
    await expectNothingLost(page, FIRST);
    await expectFirstRelease(page);
  });
});

test('the second release’s profile opens whole', async ({ page }) => {
  await restoreProfile(page, SECOND);
  await expectNothingLost(page, SECOND);
  await expectSecondRelease(page);
});

test('the second release’s export opens whole', async ({ page }) => {
  const text = sampleText('export-2.json');
  await expect(await importFile(page, text)).toContainText('Imported');
  await expectNothingLost(page, SECOND);
  expect(JSON.parse(await exportEverything(page)).drafts).toEqual(
    expect.arrayContaining(JSON.parse(text).drafts),
  );
  await expectSecondRelease(page);
});
