import type { Page } from '@playwright/test';
import { start, type Replay } from '../src/index.ts';
import { expectAccessible } from './support/access.ts';
import { fingersOn } from './support/fingers.ts';
import { amongGhosts, SIX_HOURS, sokFile } from './support/heavy.ts';
import { boardIsReady, button, goTo, heading } from './support/screen.ts';
import { exportEverything, localText, storedEntries, storeTexts } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';
import { seekBar } from './support/workshop.ts';

const CORRIDOR = '#####\n#@$.#\n#####';

/** Presses a button that asks for a file, and hands it one. Gives the picker's filter. */
async function choose(page: Page, label: string, content: string | Buffer, name = 'file') {
  const asked = page.waitForEvent('filechooser');
  await button(page, label).click();
  const picker = await asked;
  await picker.setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  return picker.element().getAttribute('accept');
}

async function watch(page: Page, replay: Replay) {
  await goTo(page, `#/${replay.game}/watch`);
  await choose(page, 'Open a file', JSON.stringify(replay));
}

/** A minute of thought, and two moves on a large lawn. */
function onLargeLawn() {
  const run = start('zapador', { mode: 'classic', width: 60, height: 60, mines: 900, seed: 1 });
  run.act({ type: 'open', x: 2, y: 2 });
  for (let x = 20; x < 50; x++) {
    run.advance(200);
    run.act({ type: 'mark', x, y: 58 });
  }
  return run.toReplay();
}

/** The bar must move before the work is given up. */
async function cancelAtProgress(page: Page) {
  const bar = page.getByRole('progressbar');
  await expect.poll(() => bar.evaluate((it: HTMLProgressElement) => it.value)).toBeGreaterThan(0);
  await button(page, 'Cancel').click();
  await expect(bar).toBeHidden();
}

test('a replay that PowerShell has saved as UTF-16 opens', async ({ page }) => {
  await page.goto('#/zapador/watch');
  const file = Buffer.from(`\ufeff${JSON.stringify(onLargeLawn())}\r\n`, 'utf16le');
  await choose(page, 'Open a file', file);
  await expect(seekBar(page)).toBeVisible();
});

test('a mine file is told by its content, and the picker greys none out', async ({ page }) => {
  await page.goto('#/zapador/open');
  const accept = await choose(page, 'Choose a file', 'Width: 3\nHeight: 2\n', 'board.mbf');
  expect.soft(accept).toBeNull();
  await expect(page.getByRole('alert')).toContainText('This format cannot be read');
  await choose(page, 'Choose a file', Buffer.from('\ufeff..*\r\n*..', 'utf16le'), 'board.dat');
  await boardIsReady(page);
});

test('a collection that is not in UTF-8 says that its titles may be wrong', async ({ page }) => {
  await page.goto('#/almacenero/collections');
  const warning = page.getByText('its titles and authors may be wrong');
  const file = `${CORRIDOR}\nTitle: Café`;
  expect.soft(await choose(page, 'Open a file', Buffer.from(file, 'latin1'))).toBeNull();
  await expect(warning).toBeVisible();
  await choose(page, 'Open a file', file);
  await expect(page.getByText('You already have these levels')).toBeVisible();
  await expect(warning).toBeHidden();
});

test('a refusal keeps its reason on the way back from the worker', async ({ page }) => {
  await page.goto('#/almacenero/collections');
  await choose(page, 'Open a file', Buffer.from([1, 0, 0, 0, 0, 2, 0, 0]));
  await expect(page.getByText('It is not a text file.')).toBeVisible();
});

test('a pasted collection is renamed, and an import brings the name', async ({
  page,
  freshPage,
}) => {
  const other = await freshPage();
  for (const device of [page, other]) {
    await device.goto('#/almacenero/collections');
    await button(device, 'Paste levels').click();
    const levels = [1, 2].map((n) => `Level ${n}\n; 1/${n}\n'Alpha'\n${CORRIDOR}\n`);
    await device.getByRole('textbox').fill(levels.join('\n'));
    await button(device, 'Add').click();
    await expect(button(device, /^Pasted levels/)).toBeVisible();
  }
  await button(page, /^Pasted levels/).click();
  for (const name of ['First', '<b>Ñ</b>']) {
    await button(page, 'Rename').click();
    await page.getByLabel('Name of the collection').fill(name);
    if (name === 'First') await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(heading(page, name)).toBeVisible();
  }

  await other.goto('#/settings');
  await choose(other, 'Import', await exportEverything(page));
  await other.getByRole('alert').waitFor();
  await other.goto('#/almacenero/collections');
  await expect(button(other, /^<b>Ñ<\/b>/)).toBeVisible();
});

test('Space pauses a replay after a click on the bar, or on a button', async ({ page }) => {
  await watch(page, onLargeLawn());
  await seekBar(page).click({ position: { x: 40, y: 10 } });
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  await button(page, 'Next move').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await seekBar(page).press('Space');
  await expect(button(page, 'Play')).toBeVisible();
});

test.describe('at 360×640', () => {
  test.use(PHONE);

  test("a replay's large board starts whole, zooms, pans and follows the play", async ({
    page,
  }) => {
    const view = async () => {
      const written = await page.locator('.surface[data-view]').getAttribute('data-view');
      const [left = 0, top = 0, tile = 0] = written!.split(' ').map(Number);
      return { left, top, tile };
    };
    await watch(page, onLargeLawn());
    await button(page, 'Pause').tap();
    expect((await view()).tile).toBeLessThan(6);
    for (let i = 0; i < 4; i++) await button(page, 'Zoom in').tap();
    await expect.poll(async () => (await view()).tile).toBeGreaterThan(15);
    await seekBar(page).press('End');
    await expect.poll(async () => (await view()).top).toBeGreaterThan(30);

    const fingers = await fingersOn(page);
    await fingers.down({ x: 180, y: 200 });
    await fingers.move({ x: 180, y: 450 });
    await fingers.up();
    await expect.poll(async () => (await view()).top).toBeLessThan(30);
    await expectAccessible(page);
  });
});

test.describe('long work shows its progress, and can be cancelled:', () => {
  const slowest = amongGhosts(SIX_HOURS);
  const save = { ticket: { id: 'slow' }, replay: slowest };
  const storeSave = (page: Page) =>
    storeTexts(page, { 'save.gloton': JSON.stringify({ version: 1, value: save }) });

  test('a collection of 10 MB', async ({ page }) => {
    await page.goto('#/almacenero/collections');
    await choose(page, 'Open a file', sokFile(21, 22));
    await cancelAtProgress(page);
    await expect(page.getByText('You have no collections yet.')).toBeVisible();
    expect(await storedEntries(page, 'shelf/')).toEqual([]);
  });

  test('the slowest replay', async ({ page }) => {
    await watch(page, slowest);
    await cancelAtProgress(page);
    await expect(heading(page, 'Glotón')).toBeVisible();
  });

  test('an imported save, which leaves nothing', async ({ page }) => {
    const file = { ...JSON.parse(await exportEverything(page)), saves: [save] };
    await choose(page, 'Import', JSON.stringify(file));
    await cancelAtProgress(page);
    await expect(page.getByRole('alert')).toContainText('nothing has changed');
    expect(await localText(page, 'save.gloton')).toBeNull();
  });

  test('a save, which a new game moves to the history without a wait', async ({ page }) => {
    await storeSave(page);
    await page.goto('#/gloton');
    await button(page, 'Continue').click();
    await cancelAtProgress(page);
    await button(page, 'New game').click();
    await boardIsReady(page);
    await expect.poll(() => storedEntries(page, 'replay/slow')).toEqual([slowest]);

    for (const screen of ['watch', 'paused']) {
      await page.goto(`#/gloton/${screen}?run=slow`);
      await cancelAtProgress(page);
      await expect(heading(page, 'Glotón')).toBeVisible();
    }
  });
});
