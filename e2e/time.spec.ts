import type { Page } from '@playwright/test';
import { finish, playUpTo } from '../src/server/testing/runs.ts';
import { passTicks, stopClock } from './support/clock.ts';
import { listed, MINES } from './support/games.ts';
import { scriptOf } from './support/plans.ts';
import { perform } from './support/players.ts';
import { button, expectPhase, figure, openGame, outcome, tilePoint } from './support/screen.ts';
import { recordedRuns, savedRun } from './support/stored.ts';
import { expect, test } from './support/test.ts';

const COUNTDOWN_TICKS = 150;

/** A headless page is always in view, so this tells it what a browser would. */
async function hideForAMinute(page: Page) {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await page.clock.fastForward(60_000);
  await setHidden(false);
}

for (const framesPerSecond of [30, 60, 144]) {
  test(`at ${framesPerSecond} frames a second, the same input is the same game as under Node`, async ({
    page,
  }) => {
    const planned = finish(playUpTo(100, { seed: 1 }));
    await stopClock(page, framesPerSecond);
    await openGame(page, 'lumbricina');
    await perform(page, scriptOf(planned));
    await outcome(page);
    expect((await recordedRuns(page)).map((run) => run.toReplay())).toEqual([planned]);
  });
}

test.describe('with a stopped clock', () => {
  test.beforeEach(({ page }) => stopClock(page));

  test('a frame of 2 s pauses, and never fast-forwards into a death', async ({ page }) => {
    await openGame(page, 'lumbricina');
    await passTicks(page, 200);
    await page.clock.fastForward(2000);
    await expectPhase(page, 'paused');
    const run = await savedRun(page, 'lumbricina');
    expect(run.observe()).toMatchObject({ status: 'playing', tick: 200 });
  });

  test('a maze waits for the first press, and a pause ends with a countdown', async ({ page }) => {
    await openGame(page, 'gloton');
    await perform(page, 'wait 100; move left; wait 20');
    await page.keyboard.press('KeyP');
    await button(page, 'Continue').click();
    await passTicks(page, COUNTDOWN_TICKS - 1);
    await expectPhase(page, 'countdown');
    await passTicks(page, 11);
    await page.keyboard.press('KeyP');
    expect((await savedRun(page, 'gloton')).observe().tick).toBe(30);
  });

  test('hiding the tab for a minute does not move the clock, in play or after the end', async ({
    page,
  }) => {
    await openGame(page, 'zapador', { board: MINES });
    await perform(page, 'open 0 0; wait 250');
    await hideForAMinute(page);
    await expectPhase(page, 'paused');
    await expect(page.locator('.surface')).toBeHidden();
    await button(page, 'Continue').click();
    await expect(figure(page, 'Time').getByRole('img')).toHaveAccessibleName('0:02');
    await perform(page, 'open 4 4; open 4 0; open 0 4');
    await outcome(page);
    await hideForAMinute(page);
    await expect(figure(page, 'Time').getByRole('img')).toHaveAccessibleName('0:02');
    await expect(page.locator('dialog .points b')).toHaveText('6,400');
  });

  test('the clock is painted anew each second, and on the paper of the theme', async ({ page }) => {
    await openGame(page, 'zapador', { board: MINES });
    const clock = figure(page, 'Time').getByRole('img');
    const pixels = () =>
      clock.evaluate((canvas: HTMLCanvasElement) => [
        ...canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data,
      ]);
    await perform(page, 'open 0 0; wait 150');
    const before = await pixels();
    expect(before.slice(0, 3)).toEqual([0xfa, 0xf4, 0xe8]);
    await passTicks(page, 100);
    await expect(clock).toHaveAccessibleName('0:02');
    expect(await pixels()).not.toEqual(before);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(async () => (await pixels()).slice(0, 3)).toEqual([0x1d, 0x1a, 0x24]);
  });

  test('rotating in mid-game keeps the game and its clock, and refits the board', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openGame(page, 'gloton');
    await perform(page, 'move left; wait 20');
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await tilePoint(page, 9, 10)).y).toBeLessThan(240);
    await expect(page.locator('.surface')).toBeInViewport({ ratio: 0.99 });
    await passTicks(page, 20);
    await page.keyboard.press('KeyP');
    const replay = (await savedRun(page, 'gloton')).toReplay();
    expect(replay).toMatchObject({ tick: 40, actions: [[0, 'move left']] });
  });

  test('at half speed a second is 50 ticks, and the run is assisted', async ({ page }) => {
    await page.goto('#/settings');
    await page.getByRole('radio', { name: '50%' }).check();
    await openGame(page, 'lumbricina');
    await passTicks(page, 100);
    await page.keyboard.press('KeyP');
    await expect(page.getByRole('dialog')).toContainText('Assisted');
    const run = await savedRun(page, 'lumbricina');
    expect(run.observe()).toMatchObject({ tick: 50, assisted: true });
  });

  test('nothing is left of a game that was lost with a bomb ticking', async ({ page }) => {
    await openGame(page, 'bombardero', listed('bombardero').loss.options);
    await perform(page, 'face down; bomb; move left; wait 100; stop');
    await outcome(page);
    const [lost] = await recordedRuns(page);
    expect(lost!.observe().board.join('')).toContain('o');

    await button(page, 'Play again').click();
    await expectPhase(page, 'waiting');
    await perform(page, 'face down; wait 10');
    await page.keyboard.press('KeyP');
    const run = await savedRun(page, 'bombardero');
    expect(run.toReplay()).toMatchObject({
      tick: 10,
      actions: [
        [0, 'face down'],
        [0, 'stop'],
      ],
    });
    expect(run.observe().stats.bombs).toBe(12);
  });

  test('an untouched turn-based board, a pause and a menu ask for no frames', async ({ page }) => {
    const framesInTenSeconds = async () => {
      // The scenery comes when it has been fetched, and may take one frame, once.
      await expect(async () => {
        await passTicks(page, 20);
        expect(await page.locator('.backdrop:not([data-painted]), .awaited').count()).toBe(0);
      }).toPass();
      await passTicks(page, 300);
      const counter = await page.evaluateHandle(() => {
        const counted = { frames: 0 };
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (draw) => {
          counted.frames++;
          return request(draw);
        };
        return counted;
      });
      await passTicks(page, 1000);
      return counter.evaluate(({ frames }) => frames);
    };
    for (const id of ['block-puzzle', 'zapador', 'almacenero'] as const) {
      await openGame(page, id);
      await perform(page, listed(id).opening);
      expect(await framesInTenSeconds(), id).toBe(0);
    }
    await openGame(page, 'gloton');
    await perform(page, listed('gloton').opening);
    await page.keyboard.press('KeyP');
    expect(await framesInTenSeconds(), 'paused').toBe(0);
    await button(page, 'Back to start').click();
    await button(page, 'New game').waitFor();
    expect(await framesInTenSeconds(), 'the start screen').toBe(0);
  });
});
