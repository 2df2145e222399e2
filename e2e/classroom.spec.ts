import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { reportOn } from '../src/classroom/testing.ts';
import { findGame } from '../src/games/index.ts';
import { expectAccessible } from './support/access.ts';
import { skipStill, stopClock } from './support/clock.ts';
import { expectUsable } from './support/fit.ts';
import { handIn, openDesk, report } from './support/hunt.ts';
import { button, goTo, heading } from './support/screen.ts';
import { expect, PHONE, test } from './support/test.ts';
import { download } from './support/workshop.ts';

const BIN = fileURLToPath(new URL('../dist/node/cli/bin.js', import.meta.url));
const SEED = 7;
const NAMES = [
  'Ana Gil',
  '=Biel <b>Puig</b>',
  ...Array.from({ length: 23 }, (_, n) => `Pupil ${n}`),
];
const game = findGame('lumbricina');

const recuadro = (...args: string[]) => execFileSync(process.execPath, [BIN, ...args]).toString();
const buildOf = (link: string) => new URLSearchParams(link.split('?')[1]).get('build')!;
const rest = (page: Page) => page.clock.runFor(600);

/** Takes the student's game to where a fault has just shown. */
async function meet(page: Page, link: string, fault) {
  const part = `lumbricina-build-${buildOf(link)}`;
  const { replay } = reportOn(game, buildOf(link), fault);
  const save = JSON.stringify({ version: 1, value: { ticket: { id: fault.id }, replay } });
  await goTo(page, link);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`recuadro.save.${part}`, save],
  );
  await goTo(page, link.replace(/#.*/, `#/${part}/paused`));
  await page.locator('main.play').waitFor();
  await skipStill(page);
}

/** Reports faults of his build, each under this rule or its own, and gives his file. */
async function hunt(page: Page, link: string, rules: (string | undefined)[]) {
  await stopClock(page);
  await openDesk(page, link);
  const faults = game.builds.faultsIn(buildOf(link)).filter(({ witness }) => witness);
  for (const [index, rule] of rules.entries()) {
    await meet(page, link, faults[index]);
    await report(page, { title: `=Bug ${index}`, rule: rule ?? faults[index].rule });
  }
  await openDesk(page, link);
  await rest(page);
  return handIn(page);
}

async function openHandIns(page: Page, files: Record<string, string>) {
  const picker = page.waitForEvent('filechooser');
  await button(page, 'Open hand-ins').click();
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  }));
  await (await picker).setFiles(chosen);
}

test('a whole lesson on a static host, with the same results as the commands', async ({
  page,
  freshPage,
  staticHost,
}, info) => {
  await stopClock(page);
  await page.addInitScript((seed) => (crypto.getRandomValues = (list) => list.fill(seed)), SEED);
  await page.goto(staticHost.url);
  await button(page, 'Classroom').click();
  const list = `Name\tGroup\n${NAMES.map((name) => `${name}\t2A`).join('\n')}`;
  await page.getByLabel(/^Class list/).fill(list);
  await expect(page.getByText(/^25 students: Ana Gil/)).toBeVisible();
  await expectUsable(page);
  await rest(page);
  await button(page, 'Make the links').dblclick();
  await heading(page, 'Lumbricina: 25 students').waitFor();
  await rest(page);
  await expect(page.getByText('These links open only on this computer.')).toBeVisible();
  await page.getByText('One by one').click();
  await expect(page.locator('.class-links a')).toHaveText(NAMES);
  const links = await page
    .locator('.class-links a')
    .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));

  const [plan, listFile] = ['plan.json', 'list.txt'].map((name) => info.outputPath(name));
  writeFileSync(listFile, list);
  recuadro(
    'class',
    'plan',
    'lumbricina',
    listFile,
    '--url',
    staticHost.url,
    '--seed',
    `${SEED}`,
    '--save',
    plan,
  );
  expect(await download(page, 'Save the plan file')).toBe(readFileSync(plan, 'utf8'));

  const files = {
    'ana.json': await hunt(await freshPage(), links[0], [undefined, undefined]),
    'biel.json': await hunt(await freshPage(), links[1], ['A4']),
  };
  await openHandIns(page, { ...files, 'cut.json': files['ana.json'].slice(0, 99) });
  await expect(page.getByText('cut.json is not graded.')).toBeVisible();
  await page.reload();
  const rows = page.locator('.marks > li');
  await expect(rows).toHaveCount(25);
  await expect(rows.nth(0)).toContainText('2 of 5 found');
  await expect(rows.nth(2)).toContainText('Nothing handed in');
  await rows.nth(1).getByText(NAMES[1]).click();
  await expect(rows.nth(1).locator('.graded .verdict')).toHaveText('Wrong rule');
  await expectUsable(page);
  await button(page, 'See both boards').click();
  await expect(page.getByRole('dialog')).toContainText(/first differ at tick \d/);
  await expect(page.locator('dialog .surface canvas')).toHaveCount(2);
  await expectUsable(page);
  await page.keyboard.press('Escape');

  const paths = Object.entries(files).map(([name, text]) => {
    writeFileSync(info.outputPath(name), text);
    return info.outputPath(name);
  });
  const [reports, marks] = ['reports.csv', 'marks.csv'].map((name) => info.outputPath(name));
  recuadro('class', 'grade', plan, ...paths, '--csv', reports, '--marks', marks);
  expect(await download(page, 'Reports as CSV')).toBe(readFileSync(reports, 'utf8'));
  expect(await download(page, 'Marks as CSV')).toBe(readFileSync(marks, 'utf8'));

  await button(page, 'Make release 2').click();
  await rest(page);
  await button(page, 'Make the links').click();
  await expect(page.getByRole('radio', { name: '2' })).toBeChecked();
  recuadro('class', 'release', plan);
  expect(await download(page, 'Save the plan file')).toBe(readFileSync(plan, 'utf8'));
  await goTo(page, `${staticHost.url}#/classroom`);
  await expect(button(page, /^Lumbricina · 25 students/)).toHaveCount(1);
});

test.describe('at 360×640', () => {
  test.use(PHONE);

  test('a refusal stands beside its field', async ({ page }) => {
    await page.goto('#/classroom');
    const list = page.getByLabel(/^Class list/);
    await button(page, 'Make the links').tap();
    await expect(list).toHaveAccessibleDescription(/paste the students’ names/);
    await list.fill('Ana\nBiel');
    await page.getByLabel('Game').selectOption('gloton');
    await page.getByLabel('Faults for each').fill('10');
    await button(page, 'Make the links').tap();
    await expect(page.getByLabel('Faults for each')).toHaveAccessibleDescription(/Ask for fewer/);
    await expectAccessible(page);
  });
});
