import type { Page } from '@playwright/test';
import { start } from '../src/index.ts';
import { runScoring } from '../src/server/testing/runs.ts';
import { expectAccessible } from './support/access.ts';
import { stopClock } from './support/clock.ts';
import { finishAs } from './support/names.ts';
import { perform } from './support/players.ts';
import { importFile } from './support/profiles.ts';
import { button, expectScores, goTo, heading, openGame } from './support/screen.ts';
import { exportEverything, localText, savedRun, storeTexts } from './support/stored.ts';
import { expect, test } from './support/test.ts';
import { boardText, openFile, sample } from './support/workshop.ts';

// Nothing that a player has made is lost without their say.

const EDITOR = '#/zapador/editor';
const MINE = '*..\n..*';
const OTHER = '.*.\n.*.';

test.beforeEach(({ page }) => stopClock(page));

async function draw(page: Page, name: string, board: string) {
  await goTo(page, EDITOR);
  await boardText(page).fill(board);
  await page.getByLabel('Name').fill(name);
}

async function tryAndReturn(page: Page) {
  await button(page, 'Try it').click();
  await button(page, 'Back to the editor').click();
  await boardText(page).waitFor();
}

async function expectToOpen(page: Page, name: string, board: string) {
  await page.reload();
  await button(page, name).click();
  await expect(boardText(page)).toHaveValue(board);
}

test.describe('a drawing that was never kept', () => {
  const DISPLACERS = {
    async 'a link'(page: Page) {
      await page.goto(sample('level-link-1.txt'));
      await button(page, 'Edit').click();
      await tryAndReturn(page);
    },
    async 'a file'(page: Page) {
      await openFile(page, sample('level-1.level.json'));
      await expect(boardText(page)).not.toHaveValue(MINE);
      await page.getByLabel('Name').fill('Changed');
    },
    async 'a kept level'(page: Page) {
      await button(page, 'Kept').click();
      await expect(page.getByText('Your other drawing is under Earlier drafts.')).toBeVisible();
    },
  };

  for (const [what, displace] of Object.entries(DISPLACERS)) {
    test(`outlasts ${what} and a reload`, async ({ page }) => {
      await draw(page, 'Kept', OTHER);
      await button(page, 'Keep').dblclick();
      await button(page, 'Kept').waitFor();
      await draw(page, 'Mine', MINE);
      await displace(page);
      await expectToOpen(page, 'Mine', MINE);
      await expect(button(page, 'Kept')).toHaveCount(1);
    });
  }

  test('outlasts "Try it" in an older tab', async ({ page, context }) => {
    await draw(page, 'Older', OTHER);
    const newer = await context.newPage();
    await draw(newer, 'Mine', MINE);
    await tryAndReturn(page);
    await expect(boardText(page)).toHaveValue(OTHER);
    await expectToOpen(newer, 'Mine', MINE);
    await expectToOpen(newer, 'Older', OTHER);
    await expectAccessible(newer);

    await button(newer, 'Delete “Mine”').click();
    await button(newer, 'Delete').click();
    await expect(heading(newer, 'Earlier drafts')).toBeHidden();
  });

  test('can be undone after "Try it"', async ({ page }) => {
    await draw(page, 'Mine', MINE);
    await button(page, 'Empty the board').click();
    await page.getByRole('application').press('*');
    await tryAndReturn(page);
    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    await expect(boardText(page)).toHaveValue(MINE);
  });
});

test.describe('an import', () => {
  test('keeps the file’s draft beside the device’s, once', async ({ page, freshPage }) => {
    const elsewhere = await freshPage();
    await draw(elsewhere, 'Theirs', OTHER);
    const file = await exportEverything(elsewhere);
    await draw(page, 'Mine', MINE);
    await importFile(page, file);
    await expect(page.getByText('Drafts of levels and bots added: 1.')).toBeVisible();
    await goTo(page, EDITOR);
    await expect(await importFile(page, file)).toContainText('Imported');
    await goTo(page, EDITOR);
    await expect(boardText(page)).toHaveValue(MINE);
    await expectToOpen(page, 'Theirs', OTHER);
  });

  test('brings a name that only the file has, and says what it left', async ({ page }) => {
    await finishAs(page, 'Ana', runScoring(100));
    await finishAs(page, 'Berta', runScoring(200));
    const named = await exportEverything(page);
    await page.getByRole('radio', { name: 'Light' }).check();
    // The same two games as runs of their own: first one with no name, then both under others.
    const copy = named.replace(/[\da-f]{8}-[\da-f]{4}-/g, '$&copy-');
    await expect(await importFile(page, copy.replace(',"name":"Ana"', ''))).toContainText('2 new');
    const renamed = copy.replace('"Ana"', '"Carme"').replace('"Berta"', '"Dora"');
    await importFile(page, JSON.stringify({ ...JSON.parse(renamed), settings: { theme: 'dark' } }));
    await expect(page.getByText('keep this device’s name, not the file’s: 1.')).toBeVisible();
    await expect(page.getByText('not as in the file: 1.')).toBeVisible();
    await page.goto('#/lumbricina/scores');
    await expectScores(page, 'On this device', [
      ['Berta', '200'],
      ['Carme', '100'],
    ]);
  });

  test('opens a file saved as UTF-16', async ({ page, freshPage }) => {
    const elsewhere = await freshPage();
    await finishAs(elsewhere, 'Begoña', runScoring(100));
    const file = Buffer.from(`\ufeff${await exportEverything(elsewhere)}`, 'utf16le');
    await expect(await importFile(page, file)).toHaveText('Imported, with 1 new game.');
    await page.goto('#/lumbricina/scores');
    await expectScores(page, 'On this device', [['Begoña', '100']]);
  });

  test('takes the export of a device that has a damaged record', async ({ page, freshPage }) => {
    await finishAs(page, 'Ana', runScoring(100));
    await page.evaluate(async () => {
      const opening = indexedDB.open('recuadro');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('entries', 'readwrite');
      writing.objectStore('entries').put({ score: 'damaged' }, 'run/gloton/a');
      await new Promise((resolve) => (writing.oncomplete = resolve));
    });
    const elsewhere = await freshPage();
    const outcome = await importFile(elsewhere, await exportEverything(page));
    await expect(outcome).toHaveText('Imported, with 1 new game.');
    expect(await exportEverything(elsewhere)).toContain('["run/gloton/a",{"score":"damaged"}]');
  });
});

test.describe('the database', () => {
  /** As iOS does: every open connection is dead, with no event. While `down`, so are new ones. */
  function imitateLoss() {
    const state = { down: false, seen: new Set<IDBDatabase>(), dead: new Set<IDBDatabase>() };
    const lost = () => new DOMException('Connection to the server lost', 'UnknownError');
    const transaction = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (...args) {
      if (state.dead.has(this)) throw lost();
      state.seen.add(this);
      return transaction.apply(this, args);
    };
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...args) => {
      if (state.down) throw lost();
      return open(...args);
    };
    const cut = (down: boolean) => Object.assign(state, { down, dead: new Set(state.seen) });
    Object.assign(window, { cut });
  }

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(imitateLoss);
    await finishAs(page, 'Ana', runScoring(100));
  });

  test('is opened again when its connection has died unannounced', async ({ page }) => {
    await page.evaluate('cut(false)');
    expect(await exportEverything(page)).toContain('"name":"Ana"');
  });

  test('neither looks empty nor is exported while it will not open', async ({ page }) => {
    await page.evaluate('cut(true)');
    for (const screen of ['history', 'scores']) {
      await goTo(page, `#/lumbricina/${screen}`);
      await expect(page.getByText('The browser will not open what it has stored')).toBeVisible();
      await expect(page.getByText('The games that you play will be here.')).toBeHidden();
    }
    await goTo(page, '#/settings');
    await button(page, 'Export everything').click();
    await expect(page.getByRole('alert')).toContainText('nothing was exported');
  });

  test('gets what was played meanwhile, once it opens again', async ({ page }) => {
    await page.evaluate('cut(true)');
    await finishAs(page, 'Berta', runScoring(200));
    await page.evaluate('cut(false)');
    await exportEverything(page);
    await page.reload();
    expect(await exportEverything(page)).toMatch(/^(?=.*"Ana")(?=.*"Berta")/);
  });
});

test('persistence is asked for after a game, and advised on until it is given', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const asked: string[] = [];
    Object.assign(window, { asked });
    navigator.storage.persist = async () => asked.push(location.hash) > 0;
    navigator.storage.persisted = async () => asked.length > 0;
  });
  const advice = page.getByText('seven days without a visit');
  await goTo(page, '#/settings');
  await expect(advice).toBeVisible();
  await openGame(page, 'zapador');
  await perform(page, 'open 4 4; wait 30');
  await goTo(page, '#/zapador');
  await goTo(page, '#/settings');
  expect(await page.evaluate('asked')).toEqual(['#/zapador']);
  await expect(advice).toBeHidden();
});

test.describe('what was set aside', () => {
  const stored = (value: unknown, version = 1) => JSON.stringify({ version, value });
  const save = { ticket: { id: 'a' }, replay: start('gloton', { seed: 41 }).toReplay() };

  test('comes back by itself once it can be read', async ({ page }) => {
    await storeTexts(page, {
      'aside.1.draft.zapador': sample('draft-1.json'),
      'aside.2.settings': stored({ theme: 'dark' }),
      'aside.3.save.gloton': stored(save),
    });
    await page.reload();
    await expect.poll(() => localText(page, 'aside.3.save.gloton')).toBeNull();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    expect((await savedRun(page, 'gloton')).toReplay().options.seed).toBe(41);
    await goTo(page, EDITOR);
    await expect(boardText(page)).toHaveValue('...*.\n..?');
  });

  test('is restored from the settings, or says why not', async ({ page }) => {
    await goTo(page, '#/settings');
    await storeTexts(page, {
      'aside.1.save.gloton': stored(save),
      'aside.2.settings': stored({}, 2),
    });
    await goTo(page, '#/settings');
    await button(page, 'Restore').last().click();
    await expect(page.getByRole('alert')).toContainText('from a newer Recuadro');
    await expectAccessible(page);
    await button(page, 'Restore').first().click();
    await expect(page.getByText('Saved game of Glotón')).toBeHidden();
    expect((await savedRun(page, 'gloton')).toReplay().options.seed).toBe(41);
    await button(page, 'Delete “Settings”').click();
    await button(page, 'Delete').click();
    await expect(heading(page, 'Set aside')).toBeHidden();
  });
});
