import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { passTicks, stopClock } from './support/clock.ts';
import { expectUsable } from './support/fit.ts';
import { savedActions, startMatch } from './support/party.ts';
import { button, expectPhase, goTo, heading } from './support/screen.ts';
import { expect, PHONE, test } from './support/test.ts';
import { download, everythingStored, openFile, takeLink, useTool } from './support/workshop.ts';

const BIN = fileURLToPath(new URL('../dist/node/cli/bin.js', import.meta.url));
/** For the sandbox's work, on a busy machine. */
const PATIENT = { timeout: 90_000 };

/** What the starter's comment suggests: turn aside when the pill is behind. */
const TURN_ASIDE = `  const back = { left: 'right', right: 'left', up: 'down', down: 'up' };
  if (dir === back[observation.detail.heading]) return legalActions[0];`;

const code = (page: Page) => page.getByRole('textbox', { name: 'The bot’s code' });
const botOf = (body: string) => `export default function decide(observation) {\n${body}\n}`;
const observed = (page: Page) => page.getByRole('group', { name: 'Observation' });
const log = (page: Page) => page.getByRole('group', { name: 'Log' });
const pointsOf = (page: Page, name: string) =>
  page.getByRole('row', { name }).getByRole('cell').first();

function paste(page: Page, text: string) {
  return code(page).evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
}

async function write(page: Page, source: string) {
  await code(page).press('ControlOrMeta+a');
  await paste(page, source);
}

test('a pupil mends an error, beats the starter, and shares the bot', async ({
  page,
  freshPage,
}) => {
  test.slow();
  await page.goto('#/lumbricina');
  await useTool(page, 'Bot editor');
  await page.locator('.cm-line', { hasText: 'else if (goal.y' }).click();
  await page.keyboard.press('End');
  await paste(page, `\n${TURN_ASIDE.replace('observation', 'obsevation')}`);
  const lines = (await download(page, 'Save as a file')).split('\n');
  const line = lines.findIndex((each) => each.includes('obsevation')) + 1;

  await button(page, 'Run').click();
  const sentence = new RegExp(`^Line ${line}: The bot ran into an error .*obsevation`);
  await expect(page.getByRole('alert')).toHaveText(sentence, PATIENT);
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toContainText('obsevation');
  await expectUsable(page);

  await button(page, 'Go to the line').click();
  const rest = lines[line - 1].split('obse')[1];
  for (const _ of rest) await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('r');
  const mended = lines.join('\n').replace('obsevation', 'observation');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Score ten seeds').click();
  await expect(pointsOf(page, 'Ours, hard')).toHaveText(/\d/, PATIENT);
  const [yours, starter, ours] = await Promise.all(
    ['Your bot', 'The starter', 'Ours, normal'].map(async (name) =>
      Number((await pointsOf(page, name).innerText()).replaceAll(',', '')),
    ),
  );
  expect(yours).toBeGreaterThan(starter);
  expect(ours).toBeGreaterThan(starter);

  await button(page, 'Share the bot').click();
  const link = await takeLink(page, 'Share the bot');
  const friend = await freshPage();
  await friend.goto(link);
  await expect(friend.getByText('This bot came in a link.')).toBeVisible();
  expect(await download(friend, 'Save as a file')).toBe(mended);
  expect(friend.workers()).toEqual([]);
  expect(await everythingStored(friend)).toEqual(['{}', []]);
  await button(friend, 'Score ten seeds').click();
  await expect(pointsOf(friend, 'Your bot')).toHaveText(yours.toLocaleString('en'), PATIENT);
});

test('a bot that runs away or reaches out stops with a sentence', async ({ page }) => {
  test.slow();
  await page.goto('#/lumbricina/bot');
  const cases = [
    [botOf('while (true) {}'), 'The bot has worked for too long. Is there an endless loop?'],
    [botOf('for (const all = []; ; ) all.push(new Uint8Array(1e6));'), 'has used up its memory.'],
    [botOf("fetch('./');"), 'Line 2: A bot cannot use “fetch”: it sees only the game.'],
    [botOf("indexedDB.open('recuadro');"), 'Line 2: A bot cannot use “indexedDB”'],
    [`import fs from 'node:fs';\n${botOf('')}`, 'Line 1: A bot cannot use “node:fs”'],
    [botOf("return 'dance';"), 'The bot returned "dance", which is not an action.'],
    [botOf('return );'), 'Line 2: This is not valid JavaScript'],
  ];
  for (const [source, sentence] of cases) {
    await write(page, source);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('alert')).toContainText(sentence, PATIENT);
  }

  // Each answer is within the allowance, and the game would take minutes.
  await write(page, botOf('for (let i = 0; i < 4e5; i++); return { ticks: 0 };'));
  await button(page, 'Run').click();
  await button(page, 'Stop').click();

  await write(page, botOf("console.log('at', observation.tick); return 'move up';"));
  await button(page, 'Step').click();
  await expect(log(page)).toHaveText('0 at 0', PATIENT);
  await expect(page.locator('.answer')).toHaveText('Step 1 returns "move up"');
  await button(page, 'Step').click();
  await expect(log(page)).toHaveText('0 at 0 10 at 10');
  await expect(observed(page)).toContainText('turns: ["up"]');
  await button(page, 'Step back').click();
  await expect(observed(page)).toContainText('turns: []');
  await button(page, 'Play on').click();
  await expect(page.locator('.ending')).toHaveText('The worm ran into the frame.', PATIENT);
});

test('a starter gives the same replay in the page as in Node', async ({ page }, info) => {
  await page.goto('#/gloton/bot?seed=7');
  const file = info.outputPath('starter.mjs');
  writeFileSync(file, await download(page, 'Save as a file'));
  const flags = ['--seed', '7', '--max-ticks', '12000', '--save', info.outputPath()];
  execFileSync(process.execPath, [BIN, 'bot', 'gloton', '--bot', file, ...flags]);
  const inNode = JSON.parse(readFileSync(info.outputPath('gloton-7.json'), 'utf8'));

  await button(page, 'Run').click();
  await button(page, 'Save the replay').waitFor(PATIENT);
  expect(JSON.parse(await download(page, 'Save the replay'))).toEqual(inNode);
  expect(inNode.actions.length).toBeGreaterThan(20);
});

test('bots outlast a reload, a second tab, a link and an export', async ({ page, freshPage }) => {
  const names = (tab: Page) => tab.getByLabel('Your bots').locator('option');
  await page.goto('#/classroom');
  await button(page, 'Bot editor').click();
  await write(page, '// first');
  await button(page, 'Share the bot').click();
  const link = await takeLink(page, 'Share the bot');
  await page.reload();
  await expect(code(page)).toHaveText('// first');

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await write(tab, '// second tab');
  await page.getByLabel('Name').fill('Copy');
  await expect(page.getByText('your changes are kept in a copy')).toBeVisible();
  await write(page, '// changed');
  await tab.reload();
  await expect(code(tab)).toHaveText('// second tab');

  await goTo(page, link);
  await expect(code(page)).toHaveText('// first');
  await page.getByLabel('Name').fill('From a link');
  await page.goBack();
  await expect(code(page)).toHaveText('// changed');
  await openFile(page, '// from a file');
  await expect(code(page)).toHaveText('// from a file');
  await button(page, 'Delete').click();
  await page
    .getByRole('dialog', { name: 'Delete “file”?' })
    .getByText('Delete', { exact: true })
    .click();
  await expect(names(page)).toHaveText(['My bot 1', 'Copy', 'From a link']);

  await goTo(page, '#/settings');
  const exported = await download(page, 'Export everything');
  const other = await freshPage();
  await other.goto(page.url());
  const asked = other.waitForEvent('filechooser');
  await button(other, 'Import').click();
  const buffer = Buffer.from(exported);
  await (await asked).setFiles({ name: 'data.json', mimeType: 'application/json', buffer });
  await expect(other.getByText('Drafts of levels and bots added: 3.')).toBeVisible();
  await other.goto(page.url().replace('settings', 'lumbricina/bot'));
  await expect(names(other)).toHaveText(['My bot 1', 'Copy', 'From a link']);
});

test('a bot takes a seat, plays on after a reload, and stops if it fails', async ({ page }) => {
  test.slow();
  // Its author presses nothing, so every move is the bot's.
  const moves = async () =>
    (await savedActions(page, 'caputxeta')).filter((action) => action.includes('move')).length;
  const playUntil = (check: () => Promise<void>) =>
    expect(async () => {
      await passTicks(page, 20);
      await check();
    }).toPass({ ...PATIENT, intervals: [200] });

  await page.goto('#/caputxeta-party/bot');
  await page.getByLabel('Name').fill('Llop');
  await write(
    page,
    `export default (observation, legalActions, { random }) =>
      random() < 0.5 ? 'control end won' : legalActions[Math.floor(random() * legalActions.length)];`,
  );
  await expect(page).toHaveURL(/bot=/);
  const editor = page.url();
  await button(page, 'Play against it').click();
  await expect(page.getByLabel(/the bot’s strength/).locator(':checked')).toHaveText('Llop');
  await stopClock(page, 10);
  await page.reload();
  await startMatch(page);
  await expect(page.locator('main.play')).toContainText('Llop');
  await playUntil(async () => expect(await moves()).toBeGreaterThan(0));

  await page.reload();
  await heading(page, 'Paused').waitFor();
  const before = await moves();
  await button(page, 'Continue').click();
  await playUntil(async () => expect(await moves()).toBeGreaterThan(before));
  expect((await savedActions(page, 'caputxeta')).join()).not.toContain('control');

  await goTo(page, editor);
  await write(page, botOf('return observation.nothing.here;'));
  await goTo(page, '#/caputxeta-party/paused');
  await button(page, 'Continue').click();
  const notice = page.getByText(/^“Llop” has stopped playing. Line 2:/);
  await playUntil(async () => expect(await notice.count()).toBe(1));
  await expectPhase(page, 'running');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a party’s editor is accessible, and Tab leaves the code', async ({ page }) => {
    await page.goto('#/bombardero-party/bot');
    await code(page).press('Tab');
    await expect(page.getByLabel('Level')).toBeFocused();
    await button(page, 'Step').click();
    await expect(page.locator('.answer')).toContainText('Step 1', PATIENT);
    await expectUsable(page);
  });
});
