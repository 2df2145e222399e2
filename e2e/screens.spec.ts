import { passTicks, stopClock } from './support/clock.ts';
import { GAMES, listed } from './support/games.ts';
import { cutShort, firstLevelOf, scriptOf } from './support/plans.ts';
import { perform } from './support/players.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  figure,
  heading,
  openGame,
  outcome,
} from './support/screen.ts';
import { openSave, savedRun } from './support/stored.ts';
import { expect, test } from './support/test.ts';

test('home shows the eight games, and two presses lead to play', async ({ page }) => {
  await stopClock(page);
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Today’s challenges',
    ...GAMES.map(({ name }) => name),
  ]);
  await heading(page, 'Zapador').click();
  await button(page, 'Play').click();
  await expectPhase(page, 'running');
  await page.goBack();
  await expect(button(page, 'Instructions')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Recuadro')).toBeVisible();
});

test('C7: the start, the instructions, the game, and HAS PERDUT with a way back', async ({
  page,
}) => {
  await stopClock(page);
  await page.goto('#/caputxeta');
  await expect(heading(page, 'Caputxeta')).toBeVisible();
  await button(page, 'Instructions').click();
  for (const part of ['The aim', 'Rules', 'What you will find']) {
    await expect(heading(page, part)).toBeVisible();
  }
  for (const gives of [/25/, /50/, /75/, /100/, /life/]) {
    await expect(page.locator('.legend')).toContainText(gives);
  }
  await button(page, 'Back').click();
  await button(page, 'Play').click();
  await expectPhase(page, 'waiting');

  const { loss } = listed('caputxeta');
  await openGame(page, 'caputxeta', loss.options);
  await perform(page, loss.script);
  await expect(await outcome(page)).toContainText('You lost');
  await expect(heading(page, 'HAS PERDUT')).toHaveAttribute('lang', 'ca');
  await button(page, 'Back to start').click();
  await expect(button(page, 'Play')).toBeVisible();
});

test('C7: SEGUEIX AIXÍ stands between levels, also after a reload', async ({ page }) => {
  const level = firstLevelOf('caputxeta');
  const nearlyDone = cutShort(level, level.actions.length - 2);
  await stopClock(page);
  await openSave(page, nearlyDone);
  await button(page, 'Continue').click();
  await passTicks(page, 150);
  await perform(page, scriptOf(level, nearlyDone));
  await expect(await outcome(page)).toContainText('Keep it up');
  await page.reload();
  await expect(heading(page, 'SEGUEIX AIXÍ')).toHaveAttribute('lang', 'ca');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'waiting');
  await page.keyboard.press('KeyP');
  expect((await savedRun(page, 'caputxeta')).observe()).toMatchObject({
    level: 2,
    score: level.result!.score,
  });
});

test('A3: any level can be picked, and counts as practice', async ({ page }) => {
  await stopClock(page);
  await page.goto('#/gloton');
  await page.getByRole('radio', { name: '2' }).check();
  await page.reload();
  await expect(page.getByText('This game will count as practice.')).toBeVisible();
  await button(page, 'Play').click();
  await expect(figure(page, 'Level')).toHaveText('2');
});

test('Z2: the form for a board of one’s own refuses what the rules refuse', async ({ page }) => {
  await page.goto('#/zapador');
  await page.getByRole('switch', { name: /own|custom/i }).check();
  const [size, share] = await page.getByRole('spinbutton').all();
  await size!.fill('33');
  await expect(page.getByRole('alert')).toContainText('from 5 to 32');
  await expect(button(page, 'Play')).toBeDisabled();
  await size!.fill('10');
  await share!.fill('35');
  await button(page, 'Play').click();
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await expect(figure(page, 'Mines left')).toHaveText('35');
});

test('L11: the debug panel follows the game, and is no assistance', async ({ page }) => {
  await stopClock(page);
  await page.goto('#/lumbricina');
  await page.getByRole('switch', { name: 'Debug panel' }).check();
  await openGame(page, 'lumbricina', listed('lumbricina').loss.options);
  const figures = page.getByRole('region', { name: 'Debug panel' }).getByRole('definition');
  await expect(figures).toHaveText(['3', '6', '0']);
  await perform(page, 'move up; wait 175');
  await expect(figures.first()).toHaveText('4');
  await page.keyboard.press('KeyP');
  expect((await savedRun(page, 'lumbricina')).observe().assisted).toBe(false);
});

test('a bad address is explained, with the cause and place', async ({ page }) => {
  const explained = {
    '#/chess': 'There is no such screen.',
    '#/zapador/constructor': 'There is no such screen.',
    '#/zapador/play?level=9': '“Level” must be a whole number from 1 to 4.',
    '#/zapador/play?<b>=1': 'This game has no option “<b>”.',
    '#/zapador/play?board=...%0A.Q.': 'Line 2, column 2: “Q” means nothing on this board.',
  };
  for (const [address, sentence] of Object.entries(explained)) {
    await page.goto(address);
    await expect(page.getByRole('main')).toContainText(sentence);
  }
});

test('a screen reader has a grid of named cells, and hears what a move did', async ({ page }) => {
  await stopClock(page);
  for (const id of ['block-puzzle', 'zapador', 'almacenero'] as const) {
    const { options, script } = listed(id).clear;
    await openGame(page, id, options);
    await passTicks(page, 10);
    const grid = page.getByRole('grid', { name: 'Board' });
    await expect(grid).toBeFocused();
    const before = await grid.ariaSnapshot();
    await perform(page, script.split(';')[0]!);
    await expect(page.locator('[data-announcer]')).toHaveText(/\w/);
    expect(await grid.ariaSnapshot()).not.toBe(before);
  }
});

const LANGUAGES = [
  { locale: 'es-MX', lang: 'es', play: 'Jugar', lost: 'Has perdido', settings: 'Ajustes' },
  { locale: 'ca-ES', lang: 'ca', play: 'Juga', lost: 'Has perdut', settings: 'Configuració' },
  { locale: 'de-DE', lang: 'en', play: 'Play', lost: 'You lost', settings: 'Settings' },
];

for (const { locale, lang, play, lost, settings } of LANGUAGES) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`the arcade speaks ${lang}, until another language is chosen`, async ({ page }) => {
      await stopClock(page);
      await page.goto('#/zapador');
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      await button(page, play).click();
      await boardIsReady(page);
      await openGame(page, 'zapador', listed('zapador').loss.options);
      await perform(page, 'open 3 0');
      await expect(await outcome(page)).toContainText(lost);

      await page.goto('#/settings');
      await expect(heading(page, settings)).toBeVisible();
      await page.getByRole('radio', { name: lang === 'ca' ? 'Español' : 'Valencià' }).check();
      await page.reload();
      await expect(heading(page, lang === 'ca' ? 'Ajustes' : 'Configuració')).toBeVisible();
    });
  });
}

test('home shows each game by a picture of its own', async ({ page }) => {
  await page.goto('#/');
  const pictures = page.locator('.game img[src$=".avif"]');
  await expect(pictures.nth(7)).toBeAttached();
  const addresses = await pictures.evaluateAll((all) =>
    all.map((each) => each.getAttribute('src')),
  );
  expect(new Set(addresses).size).toBe(addresses.length);
});
