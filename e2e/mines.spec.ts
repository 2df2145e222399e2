import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectUsable } from './support/fit.ts';
import { keyboard, mouse, perform } from './support/players.ts';
import { button, expectPhase, tilePoint } from './support/screen.ts';
import { exportEverything } from './support/stored.ts';
import { expect, test } from './support/test.ts';

// These pin what is stored and exported, so they never change. Of the four finished games, the
// first is from before clicks were counted. The saved one has had five clicks, three of them wasted.
const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const EXPORT = sample('mines-1.json');

test.use({ timezoneId: 'UTC', viewport: { width: 320, height: 568 } });

test.beforeEach(async ({ page }) => {
  await page.goto('#/settings');
  const picker = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  const file = { name: 'recuadro.json', mimeType: 'application/json', buffer: Buffer.from(EXPORT) };
  await (await picker).setFiles(file);
  await expect(page.getByRole('alert')).toHaveText('Imported, with 5 new games.');
});

async function downloaded(page: Page, name: RegExp) {
  const download = page.waitForEvent('download');
  await button(page, name).first().click();
  return readFileSync(await (await download).path(), 'utf8');
}

async function resume(page: Page) {
  await button(page, 'Continue').click();
  await expectPhase(page, 'running');
}

test('the sample of Zapador’s games gives its records, CSV and RAWVF', async ({ page }) => {
  const { settings, saves, entries } = JSON.parse(EXPORT);
  expect(JSON.parse(await exportEverything(page))).toMatchObject({ settings, saves, entries });
  await page.goto('#/zapador/times');
  // The wins took 8.74, 4.32 and 3.04 s. The last two had 23 clicks for 19, and 18 for 13.
  await expect(page.getByRole('row')).toHaveText([
    'BestMean',
    'Time3.04 s5.37 s',
    '3BV/s4.403.35',
    'Efficiency83%77%',
  ]);
  await expect(page.getByRole('main')).toContainText('Games4Win rate75%Streak1Longest streak2');
  expect(await downloaded(page, /\.csv/)).toBe(sample('mines-1.csv'));
  expect(await downloaded(page, /\.rawvf/)).toBe(sample('mines-1.rawvf'));
  await expectUsable(page);

  await page.getByLabel('Without (NF)').check();
  await expect(page.getByRole('row', { name: 'Time' })).toHaveText('Time4.32 s4.32 s');
  await page.goto('#/zapador/history');
  await expect(page.getByRole('main')).toContainText('8.74 s');
});

test('wasted clicks outlast an import and a reload, at the chosen tile size', async ({ page }) => {
  await page.goto('#/zapador/paused');
  await resume(page);
  const [corner, number] = [await tilePoint(page, 0, 0), await tilePoint(page, 1, 1)];
  expect(number.x - corner.x).toBeCloseTo(32);
  await perform(page, 'open 0 0', keyboard(page));
  await page.reload();
  await resume(page);

  // Both buttons, the right one first, are one chord.
  await page.mouse.move(number.x, number.y);
  for (const each of ['right', 'left'] as const) await page.mouse.down({ button: each });
  for (const each of ['right', 'left'] as const) await page.mouse.up({ button: each });
  await perform(page, 'open 4 2', mouse(page));
  await expect(page.getByRole('dialog')).toContainText(
    /3BV3.*Efficiency38%8 clicks, 4 wasted: left\s2\+2 · right\s1\+1 · chord\s1\+1/,
  );
  expect((await downloaded(page, /\.rawvf/)).match(/ [lrm]r /g)).toHaveLength(8);
  await expectUsable(page);
});
