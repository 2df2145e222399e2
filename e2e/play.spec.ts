import type { Page } from '@playwright/test';
import { stopClock, skipStill } from './support/clock.ts';
import { GAMES, type Listed } from './support/games.ts';
import { keyboard, mouse, perform, touch, type Player } from './support/players.ts';
import { figure, openGame, outcome } from './support/screen.ts';
import { recordedRuns, savedRun } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

async function clearALevel(page: Page, { id, clear }: Listed, player: Player) {
  await openGame(page, id, clear.options);
  await perform(page, clear.script, player);
  if (clear.status === 'won') {
    await expect(await outcome(page)).toContainText('You won!');
    await expectSameUnderNode(page, { status: 'won' });
  } else if (clear.status === 'cleared') {
    // L2: there is no screen to dismiss.
    await skipStill(page);
    await expect(figure(page, 'Level')).toHaveText('2');
  } else {
    await skipStill(page);
    expect((await savedRun(page, id)).observe()).toMatchObject({ score: 50, stats: { lines: 1 } });
  }
}

async function lose(page: Page, { id, loss }: Listed, player: Player) {
  await openGame(page, id, loss.options);
  await perform(page, loss.script, player);
  await expect(await outcome(page)).toContainText('You lost');
  await expectSameUnderNode(page, { status: 'lost', cause: loss.cause });
}

async function expectSameUnderNode(page: Page, end: { status: string; cause?: string }) {
  const runs = (await recordedRuns(page)).map((run) => run.observe());
  const seen = runs.find(({ status }) => status === end.status);
  expect(seen).toMatchObject({ ...end, assisted: false });
  await expect(page.locator('dialog .points b')).toHaveText(seen!.score.toLocaleString('en'));
}

function playsToBothEnds(
  game: Listed,
  how: string,
  makePlayer: (page: Page) => Player | Promise<Player>,
) {
  test(`${game.name} is cleared and lost by ${how}`, async ({ page }) => {
    await stopClock(page);
    const player = await makePlayer(page);
    await clearALevel(page, game, player);
    await lose(page, game, player);
  });
}

for (const game of GAMES) {
  playsToBothEnds(game, 'keyboard alone', keyboard);
  if (game.byMouse) playsToBothEnds(game, 'mouse', mouse);

  test.describe('at 360×640', () => {
    test.use(PHONE);
    playsToBothEnds(game, 'touch alone', touch);
  });
}
