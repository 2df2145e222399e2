import { pack } from '../src/app/sharing/packing.ts';
import { rulesetOf } from '../src/engine/contract/ruleset.ts';
import { findGame } from '../src/games/index.ts';
import { type Replay, resume } from '../src/index.ts';
import { expectAccessible } from './support/access.ts';
import { passTicks, stopClock } from './support/clock.ts';
import { fingersOn } from './support/fingers.ts';
import { GAMES, listed, MINES, type Plan } from './support/games.ts';
import { perform } from './support/players.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  figure,
  heading,
  openGame,
  outcome,
  tilePoint,
} from './support/screen.ts';
import { recordedRuns, savedRun } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';
import {
  boardText,
  clickTile,
  download,
  everythingStored,
  openFile,
  playAndShare,
  reading,
  replayIn,
  sample,
  seekBar,
  settle,
  show,
  takeLink,
  useTool,
} from './support/workshop.ts';

test.beforeEach(({ page }) => stopClock(page, 10));

/** On this board, with seed 1, the second piece has no room. */
const NO_ROOM: Plan = { options: { board: '#.#.\n.#.#\n...#\n#.#.' }, script: 'place 0 2' };

function planFor({ id, clear, loss }: (typeof GAMES)[number]): Plan {
  if (id === 'block-puzzle') return NO_ROOM;
  return clear.status === 'won' ? clear : loss;
}

for (const game of GAMES) {
  test(`${game.name}: a drawn board and its replay give a friend the same result`, async ({
    page,
    freshPage,
  }) => {
    const { options, script } = planFor(game);
    const { board } = options as { board: string };
    const { symbols, width } = rulesetOf(findGame(game.id)).notation.parse(board);
    const empty = rulesetOf(findGame(game.id)).notation.symbols[0]!;
    // The board is typed without one of its pieces, which is then painted.
    const tile = symbols
      .split('')
      .findIndex((each, at) => each !== empty && each !== '#' && at > 0);
    const place = tile < 0 ? symbols.indexOf('#') : tile;
    const [x, y] = [place % width, Math.floor(place / width)];
    const typed = board.slice(0, place + y) + empty + board.slice(place + y + 1);

    await show(page, `#/${game.id}/editor`, '.surface[data-view]');
    await boardText(page).fill(typed);
    await page.getByLabel('Seed').fill('1');
    await page.getByLabel('Seed').blur();
    await page.clock.runFor(200);
    await page
      .locator('.palette label')
      .filter({ has: page.getByText(symbols[place]!) })
      .click();
    await clickTile(page, x, y);
    await expect(boardText(page)).toHaveValue(board);
    await button(page, 'Share the level').click();
    const levelLink = await takeLink(page, 'Share the level');
    await button(page, 'Try it').click();
    const replayLink = await playAndShare(page, script);
    const result = resume(replayIn(replayLink)).observe();
    expect(result.status).toMatch(/won|lost/);
    const figures = await page.locator('.strip dd').allTextContents();

    const friend = await freshPage();
    await stopClock(friend, 10);
    await show(friend, replayLink, '.theatre');
    await seekBar(friend).press('End');
    await expect(friend.getByText(`Game ${result.status}.`)).toBeVisible();
    await expect(friend.locator('.strip dd')).toHaveText(figures);
    expect(await everythingStored(friend)).toEqual(['{}', []]);

    await friend.goto(levelLink);
    await button(friend, 'Play').click();
    const friendsLink = await playAndShare(friend, script);
    const { status, score, board: lastBoard } = resume(replayIn(friendsLink)).observe();
    expect(result).toMatchObject({ status, score, board: lastBoard });

    await friend.goto(`#/${game.id}/scenes`);
    const { scenes } = await findGame(game.id).load.scenes();
    await expect(friend.locator('.scenes > li > p:not(:empty)')).toHaveCount(scenes.length);
  });
}

test('bad links and files are refused by name, and leave what is stored', async ({ page }) => {
  await openGame(page, 'zapador', { board: MINES });
  await perform(page, 'open 0 0');
  await show(page, '#/zapador/editor', '.editor');
  await page.getByLabel('Name').fill('Mine');
  const before = await everythingStored(page);
  const level = sample('level-link-1.txt');
  const replay = sample('replay-link-1.txt');
  const boastful = sample('replay-1.replay.json').replace('6400', '9999');

  for (const [link, message] of [
    [replay.slice(0, -9), 'The link is cut short'],
    [`${replay.slice(0, -3)}AAA`, 'The link has been altered'],
    [replay.replace('replay=1.', 'replay=2.'), 'a newer Recuadro'],
    [`#/zapador/watch?replay=${pack(' '.repeat(6_000_000))}`, 'too large for a link'],
    [`#/zapador/watch?replay=${pack(boastful)}`, 'does not end as it says'],
    [level.slice(0, -1), 'The link is cut short'],
    [level.replace('zapador/level', 'gloton/editor'), 'The link has been altered'],
    [sample('challenge-link-1.txt').slice(0, -20), 'The link is cut short'],
  ] as const) {
    await show(page, link, '.error:not(:empty)');
    await expect(page.getByRole('alert')).toContainText(message);
  }

  await show(page, '#/zapador/editor', '.editor');
  const file = sample('level-1.level.json');
  for (const [content, message] of [
    [file.slice(0, -30), 'is cut short'],
    [file.replace('"format": 1', '"format": 2'), 'a newer Recuadro'],
    [file.replace('...*.', '...?.'), 'Line 1, column 4'],
    [file.replace('zapador', 'chess'), 'no game called “chess”'],
    [Buffer.alloc(10 * 1024 * 1024 + 1), 'the limit is 10 MB'],
    [boastful, 'does not end as it says'],
  ] as const) {
    await openFile(page, content);
    await settle(page, `text=${message}`);
  }
  expect(await everythingStored(page)).toEqual(before);
});

test('a file of another game opens, plays, is saved again and is taken over', async ({ page }) => {
  await page.goto('#/gloton');
  await button(page, 'Tools').click();
  await openFile(page, sample('replay-1.replay.json'));
  await settle(page, '.theatre');
  await page.reload();
  await settle(page, '.theatre');
  await page.getByLabel('Speed').selectOption('8');
  await passTicks(page, 100);
  await expect(page.getByText('Game won.')).toBeVisible();
  await expect(button(page, 'Take over')).toBeDisabled();
  expect(await download(page, 'Save the replay')).toBe(sample('replay-1.replay.json'));
  expect(await recordedRuns(page)).toEqual([]);

  await button(page, 'Previous move').click();
  await button(page, 'Take over').click();
  await button(page, 'Continue').click();
  expect((await savedRun(page, 'zapador')).toReplay().actions.at(-1)).toEqual([
    0,
    'assist takeover',
  ]);
  await perform(page, 'open 0 4');
  await outcome(page);
  expect((await recordedRuns(page))[0]!.observe()).toMatchObject({ status: 'won', assisted: true });
});

test('one’s own run is watched from its end screen and the history, and counts once', async ({
  page,
}) => {
  const { options, script } = listed('zapador').clear;
  await openGame(page, 'zapador', options);
  await perform(page, script);
  await outcome(page);
  const run = new URLSearchParams(page.url().split('?')[1]).get('run');
  await useTool(page, 'Watch the replay');
  await seekBar(page).press('End');
  await expect(page.getByText('Game won.')).toBeVisible();
  await page.goto(`#/zapador/watch?run=${run}`);
  await expect(page.getByText('Game won.')).toBeHidden();
  await seekBar(page).press('End');
  await expect(page.getByText('Game won.')).toBeVisible();
  expect(await recordedRuns(page)).toHaveLength(1);
  await page.goto('#/zapador/watch?run=gone');
  await expect(page.getByText('There is no such replay')).toBeVisible();
});

test('the bot plays the level that was chosen', async ({ page }) => {
  await page.goto('#/zapador?mode=original&level=2');
  await useTool(page, 'Watch the bot');
  await settle(page, '.theatre');
  const { options } = JSON.parse(await download(page, 'Save the replay')) as Replay;
  expect(options).toMatchObject({ level: 2 });
  await seekBar(page).press('End');
  await expect(page.getByText('Game won.')).toBeVisible();
});

test('A3: the test panel is free to look at, and assists once it is used', async ({ page }) => {
  await page.goto('#/lumbricina?seed=1');
  await useTool(page, 'Test panel');
  await boardIsReady(page);
  await passTicks(page, 40);
  await expect(reading(page, 'Seed')).toHaveText('1');
  await expect(reading(page, 'Assisted')).toHaveText('No');

  // The worm sets off after 150 ticks, at six tiles a second.
  await button(page, 'One step').click();
  await expect(reading(page, 'Tick')).toHaveText('167');
  await expect(reading(page, 'Assisted')).toHaveText('Yes');
  await passTicks(page, 50);
  await button(page, 'One tick').click();
  await expect(reading(page, 'Tick')).toHaveText('168');
  await button(page, 'Rewind one second').click();
  await expect(reading(page, 'Tick')).toHaveText('68');
  await button(page, 'Slow motion').click();
  await passTicks(page, 400);
  await button(page, 'Stop time').click();
  await expect(reading(page, 'Tick')).toHaveText('168');

  await page.getByRole('spinbutton', { name: 'Score' }).fill('400');
  await button(page, 'Apply: Score').click();
  await expect(figure(page, 'Score')).toHaveText('400');
  await expect(page.locator('.event-log li').first()).toHaveText('168 jumped');
  await button(page, 'Link to this moment').click();
  const link = await takeLink(page, 'Link to this moment');
  expect(resume(replayIn(link)).observe()).toMatchObject({ tick: 168, score: 400 });

  await button(page, 'Apply: End the game').click();
  await outcome(page);
  await button(page, 'See the board').click();
  await button(page, 'Rewind one second').click();
  await expectPhase(page, 'running');
  await show(page, link, '.theatre');
  await expect(figure(page, 'Score')).toHaveText('400');
});

test('a scene is played from its set-up, and watched to what it says', async ({ page }) => {
  await page.goto('#/lumbricina/scenes');
  const scene = page.getByRole('group', { name: 'Orange pill' });
  await scene.getByRole('link', { name: 'Play' }).click();
  await boardIsReady(page);
  await expect(figure(page, 'Score')).toHaveText('200');
  await passTicks(page, 200);
  await expect(figure(page, 'Score')).toHaveText('400');
  await button(page, 'Back to the scenes').click();
  await scene.getByRole('link', { name: 'Watch' }).click();
  await expect(figure(page, 'Score')).toHaveText('200');
  await passTicks(page, 200);
  await expect(figure(page, 'Score')).toHaveText('400');
});

test('the editor works by keyboard, and its draft, kept level and file last', async ({ page }) => {
  await show(page, '#/bombardero/editor?board=....%0A....', '.checks .error');
  await expect(page.locator('.checks')).toContainText('The board needs a “P”');
  await page.getByRole('application').focus();
  for (const key of ['Shift+ArrowRight', 'ArrowDown', 'P', 'ArrowRight', 'P', 'Control+z']) {
    await page.keyboard.press(key);
  }
  await page.getByLabel('Width').fill('5');
  await page.getByLabel('Name').fill('<b>Ñ</b>');
  await button(page, 'Keep').click();
  await button(page, 'Try it').click();
  await button(page, 'Back to the editor').click();
  await page.reload();
  await expect(boardText(page)).toHaveValue('##...\n.P...');
  const file = await download(page, 'Export');

  await boardText(page).fill('P');
  await button(page, '<b>Ñ</b>').click();
  await expect(boardText(page)).toHaveValue('##...\n.P...');
  const kept = page.getByRole('list', { name: 'My levels' });
  await kept.getByRole('button', { name: 'Delete “<b>Ñ</b>”' }).click();
  await button(page, 'Delete').click();
  await expect(heading(page, 'My levels')).toBeHidden();
  await boardText(page).fill('P');
  await openFile(page, file);
  await expect(boardText(page)).toHaveValue('##...\n.P...');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints, and axe finds nothing in either theme', async ({ page }) => {
    await show(page, '#/zapador/editor?board=....%0A....', '.surface[data-view]');
    const fingers = await fingersOn(page);
    await fingers.down(await tilePoint(page, 0, 1));
    await fingers.move(await tilePoint(page, 2, 1));
    await fingers.up();
    await expect(boardText(page)).toHaveValue('....\n***.');
    await button(page, 'Keep').click();
    await settle(page, '.keeping li');
    await expectAccessible(page);

    await show(page, sample('level-link-1.txt'), '.still .surface');
    await expectAccessible(page);
    await show(page, '#/gloton/scenes', '.scenes');
    await expectAccessible(page);
    await show(page, '#/gloton/watch?scene=tunnel', '.says');
    await expectAccessible(page);
    await button(page, 'Take over').click();
    await button(page, 'Tools').click();
    await settle(page, '.tools');
    await expectAccessible(page);
    await button(page, 'Test panel').click();
    await settle(page, '.readings');
    await expectAccessible(page);
  });
});
