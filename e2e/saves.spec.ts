import type { Page } from '@playwright/test';
import { start } from '../src/index.ts';
import { runScoring } from '../src/server/testing/runs.ts';
import { passTicks, skipStill, stopClock } from './support/clock.ts';
import { GAMES, listed } from './support/games.ts';
import { enterName, finishAs } from './support/names.ts';
import { perform } from './support/players.ts';
import {
  button,
  expectPhase,
  expectScores,
  figure,
  heading,
  openGame,
  outcome,
} from './support/screen.ts';
import { localText, recordedRuns, savedRun, storeTexts } from './support/stored.ts';
import { expect, test } from './support/test.ts';

const CANNOT_SAVE = 'This device will not keep your games.';

test.beforeEach(({ page }) => stopClock(page));

for (const { id, name, opening } of GAMES) {
  test(`${name} comes back paused after a reload, and goes on`, async ({ page }) => {
    await openGame(page, id);
    await perform(page, opening);
    await page.reload();
    await expectPhase(page, 'paused');
    const planned = start(id, { seed: 1 });
    const saved = (await savedRun(page, id)).toReplay();
    const waited = [...opening.matchAll(/wait (\d+)/g)].map(([, ticks]) => Number(ticks));
    expect(saved).toMatchObject({ tick: waited[0] ?? 0, options: planned.toReplay().options });

    await button(page, 'Continue').click();
    await passTicks(page, 160);
    await expectPhase(page, 'running');
    await page.keyboard.press('KeyP');
    const later = (await savedRun(page, id)).toReplay();
    expect(later.tick).toBeGreaterThan(saved.tick);
    expect(later.actions.slice(0, saved.actions.length)).toEqual(saved.actions);
  });
}

test('a game saves itself as it goes, and home offers it in another tab', async ({
  page,
  context,
}) => {
  await openGame(page, 'lumbricina');
  await perform(page, 'move up; wait 210');
  // Nothing has told this tab to save, as nothing would before a crash.
  expect((await savedRun(page, 'lumbricina')).observe().tick).toBeGreaterThan(190);
  await page.close();
  const other = await context.newPage();
  await other.goto('./');
  await button(other, 'Continue Lumbricina').click();
  await expectPhase(other, 'paused');
});

test('a new game sends the one in progress to the history, where it can go on', async ({
  page,
}) => {
  await openGame(page, 'zapador');
  await perform(page, 'open 4 4; mark 0 9; wait 30');
  const first = await page.getByRole('grid').ariaSnapshot();
  await openGame(page, 'zapador', { seed: 2 });
  // It is safe before it is displaced, which may happen as the tab closes.
  await expect.poll(() => recordedRuns(page)).toHaveLength(1);
  await perform(page, 'open 0 0; wait 30');
  await page.goto('#/zapador/history');
  await button(page, /^Continue/).click();
  await expectPhase(page, 'paused');
  await passTicks(page, 10);
  await page.reload();
  await button(page, 'Continue').click();
  expect(await page.getByRole('grid').ariaSnapshot()).toBe(first);
});

const BROKEN_STORAGE = {
  throws: () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  'is full': () => {
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  },
};

for (const [how, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage that ${how}, a game plays and says once that it cannot save`, async ({
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await openGame(page, 'almacenero', listed('almacenero').clear.options);
    await perform(page, 'move right; wait 30');
    await expect(page.getByText(CANNOT_SAVE)).toBeVisible();
    await button(page, 'Close').click();
    await perform(page, 'move right');
    await outcome(page);
    await enterName(page, 'Ana');
    await page.goto('#/almacenero/scores');
    await expectScores(page, 'Practice', [['Ana', '943']]);
    await expect(page.getByText(CANNOT_SAVE)).toHaveCount(0);
  });
}

test('a notice can be closed while a menu is open', async ({ page }) => {
  await page.addInitScript(BROKEN_STORAGE['is full']);
  await openGame(page, 'almacenero');
  await perform(page, listed('almacenero').opening);
  await page.keyboard.press('KeyP');
  const menu = page.getByRole('dialog');
  await expect(menu.getByRole('status')).toContainText(CANNOT_SAVE);
  await button(page, 'Close').click();
  await expect(page.getByText(CANNOT_SAVE)).toHaveCount(0);
  await expect(menu).toBeVisible();
});

const replay = start('gloton', { seed: 1 }).toReplay();
const saveOf = (changed: object, version = 1) =>
  JSON.stringify({ version, value: { ticket: { id: 'a' }, replay: { ...replay, ...changed } } });

const BAD_SAVES = [
  { how: 'cut short', text: saveOf({}).slice(0, -30), message: 'could not be read' },
  { how: 'altered', text: saveOf({ actions: [[0, 'bomb']] }), message: 'could not be read' },
  { how: 'in a newer format', text: saveOf({}, 2), message: 'from a newer Recuadro' },
  { how: 'under newer rules', text: saveOf({ rules: 99 }), message: 'from a newer Recuadro' },
];

for (const { how, text, message } of BAD_SAVES) {
  test(`a save ${how} is set aside with a message, and the rest opens`, async ({ page }) => {
    await finishAs(page, 'Ana', runScoring(100));
    await storeTexts(page, { 'save.gloton': text });
    await page.goto('./');
    await expect(page.getByRole('link', { name: /^Lumbricina/ })).toContainText('100');
    await heading(page, 'Glotón').click();
    await expect(button(page, 'Play')).toBeVisible();
    await expect(page.getByText(message)).toBeVisible();
    expect(await localText(page, 'save.gloton')).toBeNull();
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

const CRASHES = {
  'it draws': (page: Page) =>
    page.evaluate(() => {
      CanvasRenderingContext2D.prototype.drawImage = () => {
        throw new Error('Staged crash');
      };
    }),
  'it hears of a move': (page: Page) =>
    page.evaluate(() => {
      AudioParam.prototype.setValueAtTime = () => {
        throw new Error('Staged crash');
      };
    }),
};

for (const [when, stageCrash] of Object.entries(CRASHES)) {
  test(`a view that crashes as ${when} shows a way out, and keeps the save`, async ({
    page,
    faults,
  }) => {
    await openGame(page, 'almacenero', listed('almacenero').clear.options);
    await stageCrash(page);
    await perform(page, 'move right');
    await skipStill(page);
    await expect(heading(page, 'Something went wrong')).toBeVisible();
    await expect(button(page, 'All games')).toBeVisible();
    await passTicks(page, 10);
    await button(page, 'Reload').click();
    await expectPhase(page, 'paused');
    await expect(figure(page, 'Pushes')).toHaveText('1');
    expect(faults.splice(0)).toEqual([expect.stringContaining('Staged crash')]);
  });
}
