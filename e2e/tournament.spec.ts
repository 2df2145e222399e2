import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page, TestInfo } from '@playwright/test';
import { expectUsable } from './support/fit.ts';
import { button, heading } from './support/screen.ts';
import { expect, PHONE, test } from './support/test.ts';
import { download, seekBar } from './support/workshop.ts';

const BIN = fileURLToPath(new URL('../dist/node/cli/bin.js', import.meta.url));
const PATIENCE = { timeout: 60_000 };

/** It draws on both generators, and at times sends another game's move. */
const WANDERER = `export default (observation, legalActions, { random }) => ({
  action: random() < 0.2 ? 'open 1 1' : legalActions[Math.floor(Math.random() * legalActions.length)],
  ticks: 10 + Math.floor(10 * Math.sin(observation.tick)),
});`;
const BOTS = {
  'Ana & Co.js': WANDERER,
  'biel.js': 'export default () => "move up";',
  'deep.js': 'const down = (n) => 1 + down(n + 1);\nexport default () => down(0);',
  'loop.js': 'export default () => { for (;;); };',
};

async function drop(page: Page, files: Record<string, string>) {
  await heading(page, 'A tournament of bots').waitFor();
  await page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, Object.entries(files));
  await expect(page.getByText(/^\d bots?: /)).toBeVisible();
}

/** Gives a reader of the files that the command wrote. */
function holdInNode(info: TestInfo, bots: Record<string, string>, game: string, flags: string[]) {
  const [folder, out] = [info.outputPath('bots'), info.outputPath('out')];
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(bots)) writeFileSync(join(folder, name), text);
  const args = [BIN, 'tournament', game, folder, '--save', out, ...flags];
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  return (file: string) => readFileSync(join(out, file), 'utf8');
}

async function hold(page: Page, contest: string, seeds: string) {
  await page.getByLabel('Contest').selectOption(contest);
  await page.getByLabel('Seeds').fill(seeds);
  await button(page, 'Hold the tournament').click();
}

async function shownReplay(page: Page) {
  await seekBar(page).waitFor();
  return JSON.parse(await page.evaluate(() => history.state.replay));
}

test('dropped bots are ranked as by the command, with the same replays', async ({ page }, info) => {
  const written = holdInNode(info, BOTS, 'lumbricina', ['--games=2']);
  await page.goto('./#/classroom');
  await drop(page, { ...BOTS, 'notes.txt': 'Marks' });
  await expect(page.getByText('notes.txt is left out.')).toBeVisible();
  await hold(page, 'lumbricina', '2');
  await expect(page.getByText('Is there an endless loop?')).toBeVisible(PATIENCE);
  await expect(page.getByText('Line 1: The calls go too deep.')).toBeVisible();
  expect(await download(page, 'Ranking as CSV')).toBe(written('ranking.csv'));

  await button(page, /Ana & Co/).click();
  await expectUsable(page);
  for (const seed of [0, 1]) {
    await button(page, new RegExp(`^Seed ${seed}`)).click();
    expect(await shownReplay(page)).toEqual(JSON.parse(written(`replays/Ana & Co/${seed}.json`)));
    await page.goBack();
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('matches are the command’s too, whose page opens them', async ({
    page,
    staticHost,
  }, info) => {
    const bots = { 'ana.js': WANDERER, 'biel.js': BOTS['biel.js'] };
    const flags = ['--mode=party', '--games=1', `--url=${staticHost.url}`];
    const written = holdInNode(info, bots, 'bombardero', flags);
    await page.goto(`${staticHost.url}#/classroom`);
    await drop(page, bots);
    await hold(page, 'bombardero-party', '1');
    await button(page, /ana/).click(PATIENCE);
    await expectUsable(page);
    await button(page, /^Seed 0, seat 1, against biel/).click();
    expect(await shownReplay(page)).toEqual(JSON.parse(written('replays/biel/ana-0.json')));

    await page.goto('about:blank');
    await page.setContent(written('index.html'));
    await page.locator('summary', { hasText: 'ana' }).click();
    await page.getByRole('link', { name: 'Seed 0, seat 1, against biel' }).click();
    await expect(seekBar(page)).toBeVisible();
  });
});

test('a bot that hangs in a built-in can be cancelled, and else loses its game', async ({
  page,
}) => {
  const hang = 'export default () => Array.prototype.reverse.call({ length: 2 ** 53 - 1 });';
  await page.clock.install();
  await page.goto('./#/classroom');
  await drop(page, { 'hang.js': hang });
  await hold(page, 'lumbricina', '1');
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers().length, PATIENCE).toBe(0);

  await button(page, 'Hold the tournament').click();
  await expect(async () => {
    await page.clock.runFor(16_000);
    await expect(page.getByText('taken too long to answer')).toBeVisible({ timeout: 500 });
  }).toPass(PATIENCE);
});
