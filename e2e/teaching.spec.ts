import type { Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { passTicks, stopClock, TODAY } from './support/clock.ts';
import { expectUsable } from './support/fit.ts';
import { plugIn } from './support/gamepad.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  goTo,
  heading,
  openGame,
  outcome,
} from './support/screen.ts';
import { localText, savedRun, storedEntries, storeTexts } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

const promptOf = (page: Page) => page.locator('[aria-live] > .prompt');
const tile = (page: Page, index: number) => page.getByRole('grid').getByRole('button').nth(index);

const WAREHOUSE = { board: '########\n#@ $ . #\n#  $ . #\n########' };

function watchForPrompts(page: Page) {
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('prompts') && fetched.push(request.url()));
  return fetched;
}

test.beforeEach(({ page }) => stopClock(page));

test('a first game prompts for the device in hand, and a later one fetches no prompts', async ({
  page,
}) => {
  await storeTexts(page, {
    settings: JSON.stringify({ version: 1, value: { keys: { up: ['KeyI'] } } }),
  });
  await page.reload();
  await openGame(page, 'almacenero', WAREHOUSE);
  await expect(promptOf(page)).toHaveText('Walk with I ↓ ← →, or click a tile');
  await expectAccessible(page);
  const board = await page.locator('.surface').boundingBox();
  const pad = await plugIn(page);
  await pad.press('b');
  await expect(promptOf(page)).toHaveText('Walk with the cross or the stick');
  await pad.press('right');
  await expect(promptOf(page)).toHaveText('Walk into a crate to push it');

  await page.reload();
  await button(page, 'Continue').click();
  await expect(promptOf(page)).toHaveText('Walk into a crate to push it');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(promptOf(page)).toHaveCount(0);
  expect(await page.locator('.surface').boundingBox()).toEqual(board);
  await page.keyboard.press('Escape');
  expect((await savedRun(page, 'almacenero')).observe().assisted).toBe(false);

  const fetched = watchForPrompts(page);
  await page.reload();
  await openGame(page, 'almacenero');
  await expect(page.locator('.prompts')).toHaveCount(0);
  expect(fetched).toEqual([]);
});

test('a daily challenge prompts too, once its banner has gone', async ({ page }) => {
  await goTo(page, `#/gloton/play?daily=${TODAY}`);
  await boardIsReady(page);
  await expect.poll(() => localText(page, 'learnt.gloton')).toContain('[]');
  await expectPhase(page, 'waiting');
  await expect(promptOf(page)).toHaveCount(0);
  await page.keyboard.press('ArrowLeft');
  await expect(promptOf(page)).toHaveText('Turn with ↑ ↓ ← →');
});

test('someone who has the game in his history is not prompted', async ({ page }) => {
  await openGame(page, 'almacenero', { board: '#####\n#@$.#\n#####' });
  await page.keyboard.press('ArrowRight');
  await outcome(page);
  await expect.poll(() => storedEntries(page, 'run/')).toHaveLength(1);
  await goTo(page, '#/nowhere');
  // The release stored runs, and nothing about prompts.
  await page.evaluate(() => localStorage.clear());
  const fetched = watchForPrompts(page);
  await page.reload();
  await openGame(page, 'almacenero');
  await expect.poll(() => localText(page, 'learnt.almacenero')).toContain('all');
  await expect(promptOf(page)).toHaveCount(0);
  expect(fetched).toEqual([]);
});

test('instructions open with pictures, and fold the rules away', async ({ page }) => {
  await page.goto('#/zapador/instructions');
  await expect(page.locator('.instructions > :first-child .steps canvas')).toHaveCount(3);
  await expect(page.locator('.rules')).toBeHidden();
  await heading(page, 'Rules').click();
  await expect(page.locator('.rules')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Lessons').click();
  await expect(heading(page, 'Lessons')).toBeVisible();
  await goTo(page, '#/bombardero-party/instructions');
  await expect(page.locator('.instructions > :first-child .legend')).toBeVisible();
});

test('a lesson by keyboard explains a wrong move, and is kept as done but not as a run', async ({
  page,
}) => {
  await page.goto('#/zapador');
  await button(page, 'Lessons').click();
  await button(page, 'Begin').click();
  await tile(page, 0).focus();
  await page.keyboard.press('Space');
  await expect(page.locator('.said')).toContainText('Try again. Row 1, column 1 is a mine');
  await expectUsable(page);
  for (const key of ['f', 'ArrowRight', 'f']) await page.keyboard.press(key);
  await tile(page, 14).click({ button: 'right' });
  await expect(button(page, 'Next lesson')).toBeFocused();
  await button(page, 'Back').click();
  await expect(page.getByText('1 of 10 done')).toBeVisible();
  await expectUsable(page);
  expect(await storedEntries(page, 'run/')).toEqual([]);
});

test('a gamepad alone plays a lesson', async ({ page }) => {
  await page.goto('#/zapador/lessons?lesson=1-1');
  await tile(page, 0).waitFor();
  const pad = await plugIn(page);
  for (const name of ['down', 'down', 'down', 'right', 'right'] as const) await pad.press(name);
  await pad.press('b');
  await expect(page.locator('.said')).toContainText('Try again.');
  await pad.choose(tile(page, 7));
  await pad.press('a');
  await expect(heading(page, '5. The 1-2')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a lesson fits the screen, and takes taps, long presses and the marking mode', async ({
    page,
  }) => {
    await page.goto('#/zapador/lessons?lesson=1-2');
    await tile(page, 10).dispatchEvent('pointerdown', { pointerType: 'touch' });
    await passTicks(page, 40);
    await expect(tile(page, 10)).toHaveAccessibleName('Pennant');
    await button(page, 'Mark').tap();
    await tile(page, 7).tap();
    await expect(page.locator('.said')).toContainText('Try again. Row 2, column 2 is safe');
    await expect(button(page, 'Hint')).toBeInViewport({ ratio: 1 });
    await button(page, 'Mark').tap();
    for (const index of [7, 13]) await tile(page, index).tap();
    await expect(page.locator('.said')).toContainText('Lesson done!');
  });
});
