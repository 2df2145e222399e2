import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { amongGhosts, restarting, SIX_HOURS, slcFile, sokFile } from '../e2e/support/heavy.ts';
import { slowReplay } from '../src/server/testing/load.ts';
import { printMachine, printTable } from './lib/report.ts';
import { newPage, withArcade } from './web/arcade.ts';

// The longest main-thread task while the heaviest files that the limits allow are opened.
// `npm run bench -- opening [WORD] [--whole]`: only the cases with that word in their name;
// `--whole` waits for the two replays that take many minutes, and are otherwise cancelled.

const LONGEST_TASK_MS = 200;
const CANCEL_AFTER_MS = 10_000;
const SETTLING_MS = 500;
const MINUTE = 6000;

const args = process.argv.slice(2);
const isWhole = args.includes('--whole');
const word = args.find((arg) => !arg.startsWith('--')) ?? '';

/** One thing that a player does, up to where its result shows. */
type Step = readonly [name: string, run: (page: Page) => Promise<unknown>];

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

function opening(content: string, done: (page: Page) => Promise<unknown>): Step {
  async function run(page: Page): Promise<void> {
    // From disk, as a buffer would be decoded in the page, on the thread that is being timed.
    const path = join(folder, 'file');
    writeFileSync(path, content);
    const picker = page.waitForEvent('filechooser');
    await press(page, 'Open a file');
    await (await picker).setFiles(path);
    await done(page);
  }
  return ['open', run];
}

function collection(content: string): Step[] {
  const card = (page: Page): Locator => page.locator('.collections a');
  async function browse(page: Page): Promise<void> {
    await card(page).click();
    await page.locator('.levels a').first().waitFor();
  }
  async function reload(page: Page): Promise<void> {
    await page.reload();
    await page.locator('.levels a').first().waitFor();
  }
  return [opening(content, (page) => card(page).waitFor()), ['browse', browse], ['reload', reload]];
}

function replay(content: object): Step[] {
  async function seek(page: Page): Promise<void> {
    await press(page, 'Pause');
    await page.getByRole('slider').click();
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
  }
  async function takeOver(page: Page): Promise<void> {
    await press(page, 'Take over');
    await page.locator('main.play[data-phase=paused]').waitFor();
  }
  const shown = (page: Page): Promise<void> => page.getByRole('slider').waitFor();
  return [opening(JSON.stringify(content), shown), ['seek', seek], ['take over', takeOver]];
}

function cancelledReplay(content: object): Step[] {
  async function cancel(page: Page): Promise<void> {
    await page.waitForTimeout(CANCEL_AFTER_MS);
    await press(page, 'Cancel');
  }
  return [opening(JSON.stringify(content), cancel)];
}

const longReplay = isWhole ? replay : cancelledReplay;

const COLLECTIONS = '#/almacenero/collections';
const CASES: readonly (readonly [name: string, address: string, steps: () => Step[]])[] = [
  ['sok, 20,000 levels', COLLECTIONS, () => collection(sokFile(21, 22))],
  ['sok, 100×100 levels', COLLECTIONS, () => collection(sokFile(100, 100))],
  ['slc, 20,000 levels', COLLECTIONS, () => collection(slcFile(20, 17))],
  ['200,000 moves and restarts', '#/almacenero/watch', () => replay(slowReplay())],
  ['200,000 on 100×100', '#/almacenero/watch', () => longReplay(restarting(200_000))],
  ['9,994 ghosts, a minute', '#/gloton/watch', () => replay(amongGhosts(MINUTE))],
  ['9,994 ghosts, six hours', '#/gloton/watch', () => longReplay(amongGhosts(SIX_HOURS))],
];

const OBSERVER = `
  window.longTasks = [];
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longTasks.push(duration);
  }).observe({ type: 'longtask' });`;

/** Seconds that the step took, and its longest task in ms. The browser tells only of those over 50. */
async function measure(page: Page, [, run]: Step): Promise<[number, number]> {
  await page.evaluate('longTasks.length = 0');
  const began = performance.now();
  await run(page);
  const seconds = (performance.now() - began) / 1000;
  await page.waitForTimeout(SETTLING_MS);
  return [seconds, await page.evaluate<number>('Math.max(0, ...longTasks)')];
}

printMachine();
const folder = mkdtempSync(join(tmpdir(), 'recuadro-opening-'));
const rows: string[][] = [];
let longest = 0;
await withArcade(async (browser, url) => {
  for (const [name, address, steps] of CASES.filter(([name]) => name.includes(word))) {
    const page = await newPage(browser);
    page.setDefaultTimeout(isWhole ? 0 : 300_000);
    await page.addInitScript(OBSERVER);
    await page.goto(url + address);
    await page.locator('main').waitFor();
    for (const step of steps()) {
      const [seconds, task] = await measure(page, step);
      longest = Math.max(longest, task);
      rows.push([name, step[0], seconds.toFixed(1), task > 0 ? task.toFixed(0) : 'under 50']);
    }
    await page.close();
  }
}).finally(() => rmSync(folder, { recursive: true }));

printTable(['file', 'step', 'seconds', 'longest task, ms'], rows);
const isMet = rows.length > 0 && longest <= LONGEST_TASK_MS;
console.log(`No task over ${LONGEST_TASK_MS} ms: ${isMet ? 'yes' : 'no'}`);
if (!isMet) process.exitCode = 1;
