import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { games, type GameId, type Replay } from '../src/index.ts';
import { stopClock, TODAY } from './support/clock.ts';
import { displayOf, expectUsable, SMALL_DISPLAYS } from './support/fit.ts';
import { perform } from './support/players.ts';
import { cutShort, dailyRun } from './support/plans.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  goTo,
  heading,
  openGame,
  outcome,
} from './support/screen.ts';
import { localText, openSave, storeTexts } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

const ADVENTURES = games.filter(({ modes }) => modes.includes('adventure')).map(({ id }) => id);

test.beforeEach(({ page }) => stopClock(page));

function recordingOf(game: GameId, level: number) {
  const name = `level-${String(level).padStart(2, '0')}.json`;
  const path = new URL(`../src/games/${game}/adventure/recordings/${name}`, import.meta.url);
  return JSON.parse(readFileSync(path, 'utf8')) as Replay<GameId>;
}

async function saveAdventure(page: Page, replay: Replay) {
  const value = { ticket: { id: `level${String(replay.options.level)}` }, replay };
  const key = `save.${replay.game}-adventure`;
  await storeTexts(page, { [key]: JSON.stringify({ version: 1, value }) });
}

const stars = (page: Page, name: string) => page.getByRole('img', { name, exact: true });
const chosenStop = (page: Page) => page.locator('.stop[aria-current] b');

for (const id of ADVENTURES) {
  test(`${id}: a win shows its stars, and leads on through the map`, async ({ page }) => {
    await saveAdventure(page, recordingOf(id, 1));
    await page.goto(`#/${id}-adventure/paused`);
    const result = await outcome(page);
    await expect(result.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await expect(result.getByRole('textbox')).toHaveCount(0);
    await expectUsable(page);

    await button(page, 'Next level').click();
    await expect(chosenStop(page)).toHaveText('2');
    await expect(stars(page, '3 of 72 stars')).toBeVisible();
    await expect(page.locator('.needs li')).toHaveCount(3);
    await expectUsable(page);
    await page.clock.runFor(600);
    await page.keyboard.press('Enter');
    await boardIsReady(page);
    expect(page.url()).toMatch(/seed=2&level=2&mode=adventure/);

    await goTo(page, '#/');
    await expect(page.locator(`a.game[href="#/${id}"]`)).toContainText('3/72');
  });

  test(`${id}: the original mode fetches nothing of the adventure`, async ({ page }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto('./');
    await expect(page.locator('.star-count')).toHaveCount(8);
    await page.locator(`a.game[href="#/${id}"]`).click();
    await page.clock.runFor(600);
    await button(page, 'Play').click();
    await boardIsReady(page);
    expect(fetched.filter((url) => url.includes('adventure'))).toEqual([]);

    await goTo(page, `#/${id}-adventure`);
    await expect(chosenStop(page)).toHaveText('1');
    expect(fetched.filter((url) => url.includes('adventure'))).not.toEqual([]);
  });
}

test('a second press on a stop of the map leads to Play', async ({ page }) => {
  await page.goto('#/gloton-adventure');
  const stop = button(page, /^Level 3\b/);
  await stop.press('Enter');
  await expect(chosenStop(page)).toHaveText('3');
  await expect(stop).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play')).toBeFocused();
});

test('after a loss the map opens on the level that was lost', async ({ page }) => {
  await openGame(page, 'lumbricina', { mode: 'adventure', level: 9, seed: 9 });
  await page.keyboard.press('ArrowLeft');
  await page.clock.runFor(3000);
  await expect(await outcome(page)).toContainText('You lost');
  await page.clock.runFor(1000);
  await button(page, 'Back to start').click();
  await expect(chosenStop(page)).toHaveText('9');
});

test('an adventure has no races, so its replay offers none', async ({ page }) => {
  await saveAdventure(page, recordingOf('gloton', 1));
  await page.goto('#/gloton-adventure/paused');
  await outcome(page);
  await goTo(page, '#/gloton-adventure/history');
  await page.clock.runFor(600);
  await button(page, /^Watch/).click();
  await expect(button(page, 'Take over')).toBeVisible();
  await expect(button(page, /^Race/)).toHaveCount(0);
});

test.describe('at 360×640', () => {
  test.use(PHONE);

  test('a level’s name leaves all of its board in sight, and then gives way to the strip', async ({
    page,
  }) => {
    const show = await displayOf(page);
    await openGame(page, 'gloton', { mode: 'adventure', level: 9, seed: 9 });
    const title = page.getByRole('status').locator('p', { hasText: 'Icicles' });
    const boardBox = async () => (await page.locator('.surface').boundingBox())!;
    for (const display of [...SMALL_DISPLAYS, PHONE.viewport]) {
      await show(display);
      await page.clock.runFor(50);
      const [name, board] = [(await title.boundingBox())!, await boardBox()];
      const isClear = name.y + name.height <= board.y || name.x + name.width <= board.x;
      expect.soft(isClear, JSON.stringify(display)).toBe(true);
    }
    const before = await boardBox();
    await page.keyboard.press('ArrowLeft');
    await expect(title).toHaveCount(0);
    await expect(page.locator('.strip')).toHaveCSS('opacity', '1');
    await page.clock.runFor(50);
    expect(await boardBox()).toEqual(before);
  });

  test('with large text a result shows its stars, and the map lets a level be chosen', async ({
    page,
  }) => {
    const show = await displayOf(page);
    await show({ width: 320, height: 568, text: 1.5 });
    await saveAdventure(page, recordingOf('gloton', 1));
    await page.goto('#/gloton-adventure/paused');
    const earned = (await (await outcome(page)).locator('.stars').boundingBox())!;
    const next = button(page, 'Next level');
    await expect(next).toBeInViewport();
    expect(earned.y).toBeGreaterThan(0);
    expect(earned.y + earned.height).toBeLessThan((await next.boundingBox())!.y);

    await goTo(page, '#/gloton-adventure');
    await page.clock.runFor(600);
    await button(page, /^Level 9\b/).tap();
    await expect(heading(page, '9 · Icicles')).toBeInViewport();
    await expect(button(page, 'Play')).toBeInViewport();
  });

  test('an adventure has its own save, on which its map opens', async ({ page }) => {
    await openGame(page, 'gloton');
    await perform(page, 'move left; wait 250');
    await saveAdventure(page, cutShort(recordingOf('gloton', 20), 5));
    const original = await localText(page, 'save.gloton');
    expect(original).toContain('"original"');

    await goTo(page, '#/gloton-adventure');
    await expect(chosenStop(page)).toHaveText('20');
    await expect(chosenStop(page)).toBeInViewport();
    await button(page, 'Continue').tap();
    await expectPhase(page, 'paused');
    expect(await localText(page, 'save.gloton')).toBe(original);

    await page.goBack();
    await button(page, /^Level 7\b/).tap();
    await page.reload();
    await expect(chosenStop(page)).toHaveText('7');
  });

  for (const id of ADVENTURES) {
    test(`${id}: every level fills nine tenths of the width`, async ({ page }) => {
      for (let level = 1; level <= 24; level++) {
        await openGame(page, id, { mode: 'adventure', level, seed: level });
        const { width } = (await page.locator('.surface').boundingBox())!;
        expect.soft(width, `level ${level}`).toBeGreaterThanOrEqual(0.9 * PHONE.viewport.width);
      }
    });
  }
});

test('V4: a result says what the next star needs, and the game lists its stars', async ({
  page,
}) => {
  await openGame(page, 'almacenero');
  const moves = 'RRRlulluRRRRRRurDD'.toLowerCase().split('');
  const dirs = { l: 'left', u: 'up', r: 'right', d: 'down' };
  await perform(page, ['move right; undo', ...moves.map((to) => `move ${dirs[to]}`)].join('; '));
  const result = await outcome(page);
  await expect(result).toContainText('Next star: Use 15 pushes or fewer, without help.');

  await goTo(page, '#/almacenero');
  await button(page, 'Stars').click();
  await expect(heading(page, 'Almacenero: Stars')).toBeVisible();
  await expect(stars(page, '1 of 105 stars')).toBeVisible();
  await expectUsable(page);
});

test('home has the day’s challenges, and a streak that outlasts a night but not two', async ({
  page,
}) => {
  for (const day of ['2025-06-13', TODAY]) await openSave(page, dailyRun(day));
  await goTo(page, '#/');
  const today = page.getByRole('region', { name: 'Today’s challenges' });
  await expect(today.getByRole('link')).toHaveCount(8);
  await expect(today).toContainText('2 days in a row');
  await expect(today.getByRole('link', { name: /played/ })).toHaveText(/Lumbricina/);
  await expectUsable(page);

  await page.clock.fastForward('24:00:00');
  await expect(today.getByRole('link', { name: /played/ })).toHaveCount(0);
  await expect(today).toContainText('2 days in a row');
  await page.clock.fastForward('24:00:00');
  await expect(today).toContainText('Start a streak');
  await today.getByRole('link', { name: /Zapador/ }).click();
  await expect(heading(page, 'Zapador: Daily challenge')).toBeVisible();
});

test('the arrows move along the map, and stop at its ends', async ({ page }) => {
  await page.goto('#/gloton-adventure');
  await page.locator('.stop').first().focus();
  for (const key of ['Left', 'Down', 'Right', 'Right', 'Up'])
    await page.keyboard.press(`Arrow${key}`);
  await expect(chosenStop(page)).toHaveText('3');
  await expect(page.locator('.stop').nth(2)).toBeFocused();
});
