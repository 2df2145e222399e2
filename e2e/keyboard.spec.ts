import type { Page } from '@playwright/test';
import type { GameId } from '../src/index.ts';
import { passTicks, stopClock } from './support/clock.ts';
import { listed, rows } from './support/games.ts';
import { perform } from './support/players.ts';
import { button, expectPhase, figure, openGame, outcome } from './support/screen.ts';
import { savedRun } from './support/stored.ts';
import { expect, test } from './support/test.ts';

const ROOM = { board: rows('#########', '#       #', '#@    $.#', '#       #', '#########') };

test.beforeEach(({ page }) => stopClock(page));

async function actionsTaken(page: Page, game: GameId) {
  await button(page, 'Pause').click();
  return (await savedRun(page, game)).toReplay().actions.map(([, action]) => action);
}

async function tabTo(page: Page, name: string | RegExp) {
  const target = button(page, name);
  await target.waitFor();
  for (let presses = 0; presses < 20; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${String(name)}`);
}

test('the keyboard alone leads from home to a game and back, with a visible focus', async ({
  page,
}) => {
  await page.goto('./');
  for (const name of [/^Zapador/, 'Play']) {
    await tabTo(page, name);
    await expect(button(page, name)).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('Enter');
  }
  await expectPhase(page, 'running');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Continue')).toBeFocused();
  await tabTo(page, 'Back to start');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Daily challenge')).toBeVisible();
});

test('L3: Up then Right within one step are two turns on two steps', async ({ page }) => {
  await openGame(page, 'lumbricina');
  await perform(page, 'wait 152; move up; move right; wait 33');
  await page.keyboard.press('KeyP');
  const { status, board } = (await savedRun(page, 'lumbricina')).observe();
  expect({ status, head: board[6]!.slice(10, 12) }).toEqual({ status: 'playing', head: '*H' });
});

test('a turn pressed under the pause menu is ignored', async ({ page }) => {
  await openGame(page, 'gloton');
  await perform(page, 'move left; wait 10');
  for (const key of ['KeyP', 'ArrowUp', 'KeyP']) await page.keyboard.press(key);
  await passTicks(page, 160);
  await expectPhase(page, 'running');
  expect(await actionsTaken(page, 'gloton')).toEqual(['move left']);
});

test('a key that was let go in another window is not held on return', async ({ page }) => {
  await openGame(page, 'almacenero', ROOM);
  await page.keyboard.down('ArrowRight');
  await passTicks(page, 25);
  await expect(figure(page, 'Steps')).toHaveText('2');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await button(page, 'Continue').click();
  await passTicks(page, 100);
  await expect(figure(page, 'Steps')).toHaveText('2');

  await openGame(page, 'bombardero');
  await page.keyboard.down('ArrowDown');
  await passTicks(page, 5);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await savedRun(page, 'bombardero')).toReplay().actions).toEqual([
    [0, 'move down'],
    [5, 'stop'],
  ]);
});

test('with Ctrl or Cmd, W, A, S, D and R are the browser’s', async ({ page }) => {
  await openGame(page, 'almacenero', ROOM);
  await page.keyboard.press('KeyD');
  // Real ones would close or reload the tab.
  const taken = await page.evaluate(() =>
    ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyR'].flatMap((code) =>
      ['ctrlKey', 'metaKey'].filter((modifier) => {
        const press = { code, [modifier]: true, bubbles: true, cancelable: true };
        return !document.body.dispatchEvent(new KeyboardEvent('keydown', press));
      }),
    ),
  );
  expect(taken).toEqual([]);
  expect(await actionsTaken(page, 'almacenero')).toEqual(['move right']);
});

test('arrows and Space never scroll a short window', async ({ page }) => {
  await page.setViewportSize({ width: 500, height: 200 });
  await openGame(page, 'zapador');
  const unclaimed = await page.evaluateHandle(() => {
    const codes: string[] = [];
    addEventListener('keydown', (event) => event.defaultPrevented || codes.push(event.code));
    return codes;
  });
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) {
    // The second is the key's own repeat.
    await page.keyboard.down(key);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  expect(await unclaimed.jsonValue()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(200);
});

test('a reassigned key plays, and the old one no longer does', async ({ page }) => {
  await page.goto('#/settings');
  await button(page, 'Right: →').click();
  await page.keyboard.press('KeyL');
  await expect(button(page, 'Right: L')).toBeVisible();
  await page.reload();
  await openGame(page, 'almacenero', ROOM);
  for (const key of ['ArrowRight', 'KeyL', 'ArrowRight', 'KeyW']) await page.keyboard.press(key);
  expect(await actionsTaken(page, 'almacenero')).toEqual(['move right', 'move up']);
  await button(page, 'Settings').click();
  await button(page, 'Reset the keys').click();
  await expect(button(page, 'Right: →')).toBeVisible();
});

test('a loss freezes first, and keys that are still pressed do not dismiss it', async ({
  page,
}) => {
  await openGame(page, 'zapador', listed('zapador').loss.options);
  await perform(page, 'open 0 0; mark 3 0; mark 3 0');
  await page.keyboard.down('Enter');
  await page.keyboard.press('KeyR');
  await expectPhase(page, 'frozen');
  const dialog = await outcome(page);
  await passTicks(page, 10);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(dialog).toContainText('You lost');
  await page.keyboard.press('KeyR');
  await expectPhase(page, 'running');
});

test('Escape uncovers the last board, and brings the result back', async ({ page }) => {
  await openGame(page, 'zapador', listed('zapador').loss.options);
  await perform(page, 'open 3 0');
  const dialog = await outcome(page);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeVisible();
});
