import type { Page } from '@playwright/test';
import { pack } from '../src/app/sharing/packing.ts';
import type { Replay } from '../src/index.ts';
import { runScoring } from '../src/server/testing/runs.ts';
import { expectAccessible } from './support/access.ts';
import { passTicks, stopClock } from './support/clock.ts';
import { expectUsable, misfits } from './support/fit.ts';
import { listed, MINES } from './support/games.ts';
import { amongGhosts, SIX_HOURS } from './support/heavy.ts';
import { enterName, finishAs } from './support/names.ts';
import { scriptOf } from './support/plans.ts';
import { perform, touch } from './support/players.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  goTo,
  heading,
  openGame,
  outcome,
} from './support/screen.ts';
import { openSave, recordedRuns } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';
import { sample, takeLink } from './support/workshop.ts';

const NAME = '<b>Ñ</b>';

const bar = (page: Page) => page.getByRole('group', { name: 'Race' });

function challengeWith(replay: Replay) {
  const challenge = {
    kind: 'recuadro-challenge',
    format: 2,
    game: replay.game,
    name: 'Ana',
    replay,
  };
  return `#/${replay.game}/challenge?data=${pack(JSON.stringify(challenge))}`;
}

async function startRace(page: Page) {
  await button(page, 'Start the race').dblclick();
  await boardIsReady(page);
}

test.beforeEach(({ page }) => stopClock(page));

test('a friend races a challenge’s ghost through a reload, wins, and sends a link back', async ({
  page,
  freshPage,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const { options, script } = listed('zapador').clear;
  await openGame(page, 'zapador', options);
  await perform(page, script);
  await outcome(page);
  await enterName(page, 'Ana');
  expect(fetched.filter((url) => url.includes('/race-'))).toEqual([]);
  await button(page, 'Challenge a friend').click();
  await expect(page.getByLabel('Your name')).toHaveValue('Ana');
  expect(fetched.filter((url) => url.includes('/race-'))).not.toEqual([]);
  await page.getByLabel('Your name').fill(NAME);
  // R would start a new game, were it not a letter of the name.
  await page.keyboard.press('r');
  await expectUsable(page);
  const link = await takeLink(page, 'Challenge a friend');

  const friend = await freshPage();
  await stopClock(friend);
  await friend.goto(link);
  await expect(heading(friend, `${NAME}r challenges you`)).toBeVisible();
  await expectUsable(friend);
  await button(friend, 'Start the race').press('Enter');
  await boardIsReady(friend);
  await expect(bar(friend)).toContainText(/tiles behind/);
  await perform(friend, 'open 4 4; wait 100; open 4 0');
  await expect(bar(friend)).toContainText('Neck and neck');
  await expectAccessible(friend);
  await friend.reload();
  await button(friend, 'Continue').click();
  await expect(bar(friend)).toContainText('Neck and neck');
  await perform(friend, 'wait 50; open 0 4');
  await expect(await outcome(friend)).toContainText(/You beat .<b>Ñ<\/b>r. by 1\ss!/);
  expect((await recordedRuns(friend))[0]!.observe()).toMatchObject({
    status: 'won',
    assisted: true,
  });

  await enterName(friend, 'Biel');
  await button(friend, 'Challenge back').click();
  await page.goto(await takeLink(friend, 'Challenge back'));
  await expect(heading(page, 'Biel challenges you')).toBeVisible();
});

test('the samples of both formats of challenge open', async ({ page }) => {
  await page.goto(sample('challenge-link-1.txt'));
  await expect(page.getByText('Score to beat: 6,400')).toBeVisible();
  await page.goto(sample('challenge-link-2.txt'));
  await expect(heading(page, `${NAME} challenges you`)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the rival walks on the board, and is there in a second tab and after Back', async ({
    page,
  }) => {
    const picture = () =>
      page.locator('.surface canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const actions: Replay['actions'] = [
      [100, 'move down'],
      [200, 'move right'],
    ];
    const options = { board: '#######\n#@ $ .#\n#     #\n#######' };
    await page.goto(
      challengeWith({ format: 1, game: 'almacenero', rules: 1, options, actions, tick: 900 }),
    );
    await button(page, 'Start the race').tap();
    await boardIsReady(page);
    await passTicks(page, 50);
    const before = await picture();
    await passTicks(page, 100);
    expect(await picture()).not.toBe(before);
    await perform(page, 'move right; move right', await touch(page));
    expect(await misfits(page)).toEqual([]);
    await passTicks(page, 30);

    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await expectPhase(tab, 'paused');
    await expect(tab.locator('.race-bar')).toContainText('Ana');
    await tab.close();

    await page.goBack();
    await expect(heading(page, 'Ana challenges you')).toBeVisible();
    await page.goForward();
    await button(page, 'Continue').tap();
    await expectPhase(page, 'running');
    await perform(page, 'move right', await touch(page));
    await expect(await outcome(page)).toContainText(/You beat .Ana.!/);
  });
});

test('a replay and one’s best are raced, and the race enters only the practice table', async ({
  page,
}) => {
  const best = runScoring(100);
  await finishAs(page, 'Ana', best);
  await goTo(page, '#/lumbricina/scores');
  await button(page, 'Watch 1').first().click();
  await button(page, 'Race this').click();
  await expect(heading(page, 'You against Ana')).toBeVisible();
  await goTo(page, '#/lumbricina/scores');
  await button(page, 'Race your best').click();
  await startRace(page);
  await perform(page, scriptOf(best));
  await expect(await outcome(page)).toContainText(/You tie with .Ana/);
  await expect(heading(page, 'You enter the practice table')).toBeVisible();
  await button(page, 'Play again').click();
  await expectPhase(page, 'running');
  await expect(bar(page)).toContainText('Ana');
});

test('a long ghost can be left out of its link', async ({ page }) => {
  const moves = Array.from({ length: 1500 }, (_, i): [number, string] => [
    i * 97 + ((i * i) % 89),
    'mark 3 0',
  ]);
  const actions = [...moves, [200_000, 'open 0 3']] as Replay['actions'];
  await openSave(page, {
    format: 1,
    game: 'zapador',
    rules: 1,
    options: { board: MINES },
    actions,
    tick: 200_000,
  });
  await button(page, 'Challenge a friend').click();
  await expect(page.getByText('Some chats cut a link this long')).toBeVisible();
  await page.getByRole('switch', { name: 'With my ghost' }).click();
  expect((await takeLink(page, 'Challenge a friend')).length).toBeLessThan(300);
});

test('a slow ghost can be given up, a false one is refused, and a lost one is played without', async ({
  freshPage,
}) => {
  // Slices of work are measured on the clock, which must run.
  const page = await freshPage();
  await page.goto(challengeWith(amongGhosts(SIX_HOURS)));
  await button(page, 'Cancel').click();
  await expect(heading(page, 'Glotón')).toBeVisible();

  await goTo(page, challengeWith({ ...runScoring(100), result: { status: 'won', score: 9000 } }));
  await expect(heading(page, 'This cannot be opened')).toBeVisible();

  await openGame(page, 'zapador', { ghost: 'elsewhere' });
  await expect(page.getByText('ghost is not on this device')).toBeVisible();
  await expectPhase(page, 'running');
});
