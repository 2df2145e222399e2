import type { Page } from '@playwright/test';
import { runScoring } from '../src/server/testing/runs.ts';
import { stopClock } from './support/clock.ts';
import { GAMES } from './support/games.ts';
import { finishAs } from './support/names.ts';
import { perform } from './support/players.ts';
import { importFile, restoreProfile, sampleProfile, sampleText } from './support/profiles.ts';
import { button, expectPhase, expectScores, openGame } from './support/screen.ts';
import { exportEverything, recordedRuns, savedRun } from './support/stored.ts';
import { expect, test } from './support/test.ts';

// What version 1 stored and exported. Every later version must open these, so they never change.
const EXPORT = sampleText('export-1.json');

const LOCAL = 'On this device';

test.beforeEach(({ page }) => stopClock(page));

async function expectWholeSample(page: Page) {
  const { settings, saves, entries, aside } = JSON.parse(EXPORT);
  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  // V4: its one win is on a lawn of the player's own.
  await expect(button(page, /^Zapador/)).toContainText('1/22');
  for (const { name } of GAMES) {
    await button(page, `Continue ${name}`).click();
    await expectPhase(page, 'paused');
    await page.goto('#/');
  }
  await page.goto('#/almacenero/collections');
  await expect(button(page, /Corridors.* of 2 solved/)).toBeVisible();
  await page.goto('#/lumbricina/scores');
  await expectScores(page, LOCAL, [
    ['<b>Ñ</b>', '300'],
    ['Ana', '100'],
  ]);
  expect(await recordedRuns(page)).toHaveLength(5);
  expect(JSON.parse(await exportEverything(page))).toMatchObject({
    settings,
    saves,
    entries,
    aside,
  });
}

test('the sample of an export opens whole', async ({ page }) => {
  await expect(await importFile(page, EXPORT)).toHaveText('Imported, with 13 new games.');
  await expectWholeSample(page);
});

test('the sample of a browser’s stored data opens whole', async ({ page }) => {
  await restoreProfile(page, sampleProfile('stored-1.json'));
  await expectWholeSample(page);
});

test('an import merges: it overwrites nothing, and a second time adds nothing', async ({
  page,
}) => {
  await finishAs(page, 'Mine', runScoring(200));
  await openGame(page, 'zapador', { seed: 77 });
  await perform(page, 'open 4 4');
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Light' }).check();

  await expect(await importFile(page, EXPORT)).toHaveText('Imported, with 13 new games.');
  await expect(page.getByRole('radio', { name: 'Light' })).toBeChecked();
  await expect(button(page, 'Hint: J')).toBeVisible();
  expect((await savedRun(page, 'zapador')).toReplay().options.seed).toBe(77);
  const merged = await exportEverything(page);
  await expect(await importFile(page, EXPORT)).toHaveText('Imported, with 0 new games.');
  expect(await exportEverything(page)).toBe(merged);

  await page.goto('#/lumbricina/scores');
  await expectScores(page, LOCAL, [
    ['<b>Ñ</b>', '300'],
    ['Mine', '200'],
    ['Ana', '100'],
  ]);
  await page.goto('#/zapador/history');
  await expect(button(page, /^Continue/)).toHaveCount(1);
});

test('an import that the device will not store says so', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await expect(await importFile(page, EXPORT)).toContainText('Keep the file.');
});

test('a file that is cut short, altered or newer gets a message, and changes nothing', async ({
  page,
}) => {
  const data = JSON.parse(EXPORT);
  const altered = structuredClone(data);
  altered.saves.at(-1).replay.actions = [[0, 'next']];
  const refused = {
    'is cut short': EXPORT.slice(0, -100),
    'The rules refuse “next”': JSON.stringify(altered),
    'newer Recuadro': JSON.stringify({ ...data, version: 2 }),
  };
  const before = await exportEverything(page);
  for (const [message, text] of Object.entries(refused)) {
    await expect(await importFile(page, text)).toContainText(message);
  }
  expect(await exportEverything(page)).toBe(before);
});
