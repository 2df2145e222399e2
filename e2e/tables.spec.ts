import { start } from '../src/index.ts';
import { finish, playUpTo, runScoring } from '../src/server/testing/runs.ts';
import { skipStill, stopClock } from './support/clock.ts';
import { listed } from './support/games.ts';
import { enterName, finishAs } from './support/names.ts';
import { scriptOf } from './support/plans.ts';
import { perform } from './support/players.ts';
import { button, expectScores, openGame, outcome } from './support/screen.ts';
import { exportEverything, openSave, recordedRuns } from './support/stored.ts';
import { expect, test } from './support/test.ts';

const LOCAL = 'On this device';

test.beforeEach(({ page }) => stopClock(page));

test('A2: a name typed after a game is there after a reload, once', async ({ page }) => {
  const planned = finish(playUpTo(100, { seed: 1 }));
  await openGame(page, 'lumbricina');
  await perform(page, scriptOf(planned));
  await outcome(page);
  await expect(page.getByLabel('Your name')).toBeFocused();
  // These are the keys for moving, restarting, pausing and undoing.
  await page.keyboard.type('wasd rpz');
  await page.keyboard.press('Enter');
  await expectScores(page, 'High scores', [['wasd rpz', '100']]);

  await page.reload();
  await expectScores(page, 'High scores', [['wasd rpz', '100']]);
  await page.goto('#/lumbricina/scores');
  await expectScores(page, LOCAL, [['wasd rpz', '100']]);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Lumbricina/ })).toContainText('Your best: 100');
  expect((await recordedRuns(page)).map((run) => run.toReplay())).toEqual([planned]);
});

test('A2: 100, 300 and 200 stand in order, and a full table lets a better score in', async ({
  page,
}) => {
  const scores = { Ana: 100, Biel: 300, Carla: 200, Dani: 500, Eva: 400, Ferran: 600 };
  for (const [name, score] of Object.entries(scores)) await finishAs(page, name, runScoring(score));
  await openSave(page, runScoring(100));
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveCount(0);

  await page.goto('#/lumbricina/scores');
  await expectScores(page, LOCAL, [
    ['Ferran', '600'],
    ['Dani', '500'],
    ['Eva', '400'],
    ['Biel', '300'],
    ['Carla', '200'],
  ]);
  await page.goto('#/lumbricina/history');
  await expect(page.getByRole('definition')).toContainText(['7', '0', '600', '314']);
  await expect(page.getByRole('img', { name: /Your last 7 scores/ })).toBeVisible();
});

test('A2: a name is shown and exported as the text that was typed', async ({ page }) => {
  const family = '👨‍👩‍👧';
  await finishAs(page, '<b>Ñ</b>', runScoring(400));
  await finishAs(page, '=1+1', runScoring(300));
  await finishAs(page, family.repeat(31), runScoring(200));
  await finishAs(page, '  ', runScoring(100));
  const names = ['<b>Ñ</b>', '=1+1', family.repeat(30), 'Alguien'];
  await expect(page.getByRole('table').locator('bdi')).toHaveText(names);

  const file = await exportEverything(page);
  for (const name of names) expect(file).toContain(`"name":"${name}"`);
});

test('A2: a score of 0 is not entered', async ({ page }) => {
  const idle = finish(start('lumbricina', { seed: 1 }));
  expect(idle.result!.score).toBe(0);
  await openSave(page, idle);
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveCount(0);
});

test('A3: a board of one’s own goes in the practice table, which can be emptied', async ({
  page,
}) => {
  const { options, script } = listed('zapador').clear;
  await openGame(page, 'zapador', options);
  await perform(page, script);
  await outcome(page);
  await enterName(page, 'Ana');
  await expect(button(page, 'Send to the shared table')).toHaveCount(0);
  await page.goto('#/zapador/scores');
  await expectScores(page, 'Practice', [['Ana', '6,400']]);
  await expect(page.getByRole('table', { name: LOCAL })).toHaveCount(0);
  await button(page, 'Empty').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Empty' }).click();
  await expect(page.getByRole('table', { name: 'Practice' })).toHaveCount(0);
});

test('A3: a lost campaign offers to go on from its level', async ({ page }) => {
  await openSave(page, runScoring(500));
  await button(page, 'Go on from level 2').click();
  await expect(page).toHaveURL(/play\?.*level=2/);
});

test('two tabs finish games, and both results are kept', async ({ page, context }) => {
  const other = await context.newPage();
  const { options } = listed('almacenero').clear;
  for (const [seed, tab] of [page, other].entries()) {
    await openGame(tab, 'almacenero', { ...options, seed });
    await perform(tab, 'move right; wait 30');
  }
  await perform(page, 'move right');
  await perform(other, 'move left; move right; move right');
  await skipStill(page);
  await enterName(page, 'Ana');
  await enterName(other, 'Biel');
  await page.goto('#/almacenero/scores');
  await expect(page.getByRole('table', { name: 'Practice' }).locator('bdi')).toHaveText([
    'Ana',
    'Biel',
  ]);
  await page.goto('#/almacenero/history');
  await expect(page.getByRole('listitem')).toContainText(['Won', 'Won']);
  await expect(page.getByRole('listitem')).toHaveCount(2);
});

test('watching a replay to its end enters nothing', async ({ page }) => {
  const replay = runScoring(100);
  await finishAs(page, 'Ana', replay);
  await page.goto('#/lumbricina/scores');
  await button(page, 'Watch 1').first().click();
  await page.locator('.surface[data-view]').waitFor();
  await page.clock.runFor(replay.tick * 10 + 2000);
  await expect(page.getByRole('slider')).toHaveValue(String(replay.tick));
  await page.reload();
  await page.locator('.surface[data-view]').waitFor();
  expect(await recordedRuns(page)).toHaveLength(1);
});
