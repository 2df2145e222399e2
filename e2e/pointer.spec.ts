import type { Page } from '@playwright/test';
import { passTicks, stopClock } from './support/clock.ts';
import { fingersOn } from './support/fingers.ts';
import { MINES, rows } from './support/games.ts';
import { mouse, perform } from './support/players.ts';
import { button, expectPhase, figure, openGame, outcome, tilePoint } from './support/screen.ts';
import { savedRun } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

test.beforeEach(({ page }) => stopClock(page));

async function actionsSaved(page: Page, game: 'zapador' | 'gloton') {
  await page.keyboard.press('KeyP');
  return (await savedRun(page, game)).toReplay().actions.map(([, action]) => action);
}

test('Z5, Z8: right click marks and then doubts; the middle button, or both, chord', async ({
  page,
}) => {
  await openGame(page, 'zapador', { board: MINES });
  await perform(page, 'mark 1 4; mark 1 4; open 4 0; mark 3 0; open 4 0; chord 4 0', mouse(page));
  const { x, y } = await tilePoint(page, 4, 1);
  await page.mouse.move(x, y);
  for (const side of ['left', 'right'] as const) await page.mouse.down({ button: side });
  for (const side of ['left', 'right'] as const) await page.mouse.up({ button: side });
  expect(await actionsSaved(page, 'zapador')).toEqual([
    'mark 1 4',
    'doubt 1 4',
    'open 4 0',
    'mark 3 0',
    'chord 4 0',
    'chord 4 1',
  ]);
});

test('with more marks than mines, the counter goes below zero and comes back', async ({ page }) => {
  await openGame(page, 'zapador', { board: MINES });
  await perform(page, 'mark 0 0; mark 1 0; mark 2 0', mouse(page));
  await expect(figure(page, 'Mines left')).toHaveText('-1');
  await perform(page, 'mark 2 0', mouse(page));
  await expect(figure(page, 'Mines left')).toHaveText('0');
});

test('100×100 with one mine opens at a click', async ({ page }) => {
  const lawn = Array.from({ length: 100 }, (_, y) => (y === 0 ? '*' : '.').padEnd(100, '.'));
  await openGame(page, 'zapador', { mode: 'classic', board: rows(...lawn) });
  await perform(page, 'open 50 50', mouse(page));
  await expect(await outcome(page)).toContainText('You won!');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long press marks once and opens nothing, with a context menu or without', async ({
    page,
  }) => {
    await openGame(page, 'zapador', { board: MINES });
    const fingers = await fingersOn(page);
    for (const [x, isAndroid] of [true, false].entries()) {
      await fingers.down(await tilePoint(page, x, 0));
      await passTicks(page, 50);
      if (isAndroid) {
        const showsMenu = await page
          .locator('.surface')
          .evaluate((surface) =>
            surface.dispatchEvent(
              new MouseEvent('contextmenu', { bubbles: true, cancelable: true }),
            ),
          );
        expect(showsMenu).toBe(false);
      }
      await passTicks(page, 50);
      await fingers.up();
    }
    expect(await actionsSaved(page, 'zapador')).toEqual(['mark 0 0', 'mark 1 0']);
  });

  test('a large lawn starts at a finger’s size, and pans and pinches without opening', async ({
    page,
  }) => {
    await openGame(page, 'zapador', { level: 4 });
    const side = async () => (await tilePoint(page, 1, 0)).x - (await tilePoint(page, 0, 0)).x;
    expect(await side()).toBeCloseTo(28);
    const fingers = await fingersOn(page);
    const before = await tilePoint(page, 12, 12);
    await fingers.down(before);
    await fingers.move({ x: before.x - 80, y: before.y });
    await passTicks(page, 5);
    expect((await tilePoint(page, 12, 12)).x).toBeCloseTo(before.x - 80, 0);
    await fingers.down({ x: before.x, y: before.y }, 1);
    await fingers.move({ x: before.x + 80, y: before.y }, 1);
    await fingers.up(1);
    await fingers.up();
    await passTicks(page, 5);
    expect(await side()).toBeCloseTo(56, 0);
    await fingers.down(await tilePoint(page, 13, 12));
    await fingers.up();
    expect(await actionsSaved(page, 'zapador')).toEqual(['open 13 12']);
  });

  test('a long swipe steers as it goes, and never scrolls, reloads or goes back', async ({
    page,
  }) => {
    await openGame(page, 'gloton');
    const cancels = await page.evaluateHandle(() => {
      // A browser that takes a swipe for itself cancels the pointer.
      const heard: string[] = [];
      addEventListener('pointercancel', ({ type }) => heard.push(type));
      return heard;
    });
    const fingers = await fingersOn(page);
    await fingers.down({ x: 4, y: 70 });
    await fingers.move({ x: 4, y: 600 });
    await expectPhase(page, 'running');
    await fingers.move({ x: 350, y: 600 });
    await fingers.up();
    await button(page, 'Left').tap();
    expect(await cancels.jsonValue()).toEqual([]);
    expect(await actionsSaved(page, 'gloton')).toEqual(['move down', 'move right', 'move left']);
  });

  test('taps alone lead from home to a game, its pause and back', async ({ page }) => {
    await page.goto('./');
    for (const name of [/^Glotón/, 'Play', 'Pause', 'Instructions']) await button(page, name).tap();
    await expect(page.getByRole('radio', { name: 'Touch' })).toBeChecked();
    await button(page, 'Continue').tap();
    await expectPhase(page, 'paused');
    await button(page, 'Continue').tap();
    await expect(page.getByText('Swipe to start')).toBeVisible();
  });
});
