import type { Page } from '@playwright/test';
import { runScoring } from '../src/server/testing/runs.ts';
import { passTicks, stopClock, TODAY } from './support/clock.ts';
import { enterName, finishAs } from './support/names.ts';
import { dailyRun, scriptOf } from './support/plans.ts';
import { perform } from './support/players.ts';
import { boardIsReady, button, expectScores, heading, outcome } from './support/screen.ts';
import { expect, OWN_SERVER, test } from './support/test.ts';

const SEND = 'Send to the shared table';
const WAITING = 'Waiting to be sent to the shared table.';
const FIRST = 'Number 1 in the shared table.';

test.use(OWN_SERVER);

test.beforeEach(({ page }) => stopClock(page));

async function onServer(page: Page) {
  const answer = await page.request.get('api/v1/scores/lumbricina');
  return ((await answer.json()) as { scores: object[] }).scores;
}

test('a score is sent only on request, and then a friend sees, watches and races it', async ({
  page,
  freshPage,
}) => {
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await finishAs(page, 'Kept', runScoring(300));
  await passTicks(page, 6000);
  await finishAs(page, '<b>Ñ</b>', runScoring(200));
  await button(page, SEND).click();
  await expect(page.getByText(FIRST)).toBeVisible();
  expect(posts).toHaveLength(1);
  expect(await onServer(page)).toMatchObject([{ name: '<b>Ñ</b>', score: 200 }]);

  const friend = await freshPage();
  await stopClock(friend);
  await friend.goto('#/lumbricina/scores');
  await expectScores(friend, 'Shared', [['<b>Ñ</b>', '200']]);
  await button(friend, 'Watch 1').click();
  await expect(friend).toHaveURL(/#\/lumbricina\/watch/);
  await expect(friend.locator('.surface[data-view]')).toBeVisible();
  await friend.goBack();
  await button(friend, 'Race 1').click();
  await expect(heading(friend, 'You against <b>Ñ</b>')).toBeVisible();
  await friend.reload();
  await button(friend, 'Start the race').click();
  await expect(friend.getByRole('group', { name: 'Race' })).toContainText('<b>Ñ</b>');
});

test('a score that is sent offline waits, and goes when the network is back', async ({
  page,
  context,
}) => {
  await finishAs(page, 'Ana', runScoring(100));
  await context.setOffline(true);
  await button(page, SEND).click();
  await expect(page.getByText(WAITING)).toBeVisible();
  expect(await onServer(page)).toEqual([]);
  await context.setOffline(false);
  await expect(page.getByText(FIRST)).toBeVisible();
  expect(await onServer(page)).toMatchObject([{ name: 'Ana', score: 100 }]);
});

test('a score that meets a busy server is sent on the next visit', async ({ page, faults }) => {
  await page.route('**/api/v1/scores', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await finishAs(page, 'Ana', runScoring(100));
  await button(page, SEND).click();
  await expect.poll(() => faults).toEqual([expect.stringContaining('503')]);
  faults.length = 0;
  await page.reload();
  await expect(page.getByText(WAITING)).toBeVisible();
  await passTicks(page, 300);
  await expect(page.getByText(FIRST)).toBeVisible();
});

test('a score whose receipt has no rank is sent, and is given no place', async ({ page }) => {
  const receipt = { status: 201, json: { id: 1, score: 100 } };
  await page.route('**/api/v1/scores', (route) => route.fulfill(receipt));
  await finishAs(page, 'Ana', runScoring(100));
  await button(page, SEND).click();
  await expect(page.getByText('Entered in the shared table.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Entered in the shared table.')).toBeVisible();
});

test('the daily challenge has a table of its own, a streak and a line to share', async ({
  page,
  baseURL,
}) => {
  await finishAs(page, 'Ana', dailyRun('2025-06-13'));
  await page.goto('#/lumbricina/daily');
  await expect(heading(page, 'June 14, 2025')).toBeVisible();
  await expect(page.getByText('1 day in a row')).toBeVisible();

  const planned = dailyRun(TODAY);
  const { score } = planned.result!;
  await button(page, 'Play').click();
  await boardIsReady(page);
  await perform(page, scriptOf(planned));
  await outcome(page);
  await enterName(page, 'Biel');
  await button(page, SEND).click();
  await expect(page.getByText(FIRST)).toBeVisible();
  await button(page, 'Share your result').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    `Recuadro · Lumbricina ${TODAY} · ${score} points · 2 days in a row ${baseURL}#/lumbricina/daily`,
  );

  await page.goto('#/lumbricina/daily');
  await expectScores(page, 'On this device', [['Biel', String(score)]]);
  await expectScores(page, 'Shared', [['Biel', String(score)]]);
  await expect(page.getByRole('table', { name: 'Shared' }).getByRole('button')).toHaveCount(0);
  expect(await onServer(page)).toEqual([]);
});
