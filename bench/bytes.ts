// What a first visit fetches from the built server, in Chromium: from each game's start screen to
// play, and for the offline copy. It fails if a target is missed.
// `npm run bench -- bytes [GAME…] [--files]`
import { parseArgs } from 'node:util';
import type { Browser, Page } from '@playwright/test';
import { startServer } from '../e2e/support/hosts.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { type Counter, type Fetched, startCounter } from './bytes/counter.ts';
import { printTable } from './lib/report.ts';
import { newPage, withArcade } from './web/arcade.ts';

/** In kB with gzip. */
const TARGET = { play: 80, offline: 600 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { files: { type: 'boolean' } },
});
const games = positionals.length > 0 ? positionals.map(findGame) : GAMES;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

function kilobytes(files: readonly Fetched[], how: 'gzipped' | 'sent'): number {
  return files.reduce((sum, file) => sum + file[how], 0) / 1000;
}

function sizes(files: readonly Fetched[]): string[] {
  return [kilobytes(files, 'gzipped').toFixed(1), kilobytes(files, 'sent').toFixed(1)];
}

function row(name: string, files: readonly Fetched[], target = Infinity): unknown[] {
  if (values.files) {
    const largestFirst = files.toSorted((a, b) => b.gzipped - a.gzipped);
    printTable([name, 'gzip', 'sent'], largestFirst.map(Object.values));
  }
  const isMissed = kilobytes(files, 'gzipped') > target;
  if (isMissed) process.exitCode = 1;
  return [name, files.length, ...sizes(files), isMissed ? `over ${target}` : ''];
}

/** The start screen is left to finish, with its preview, and so is the first game with its prompts. */
async function toPlay(browser: Browser, counter: Counter, id: string): Promise<Fetched[]> {
  const page = await newPage(browser);
  await page.goto(`${counter.url}#/${id}`);
  await page.locator('.preview [data-played=true]').waitFor();
  await button(page, 'Play').click();
  await page.locator('.play canvas').first().waitFor();
  const files = await counter.take();
  await page.close();
  return files;
}

/** A visit to the home screen until the arcade is stored, and then what is stored on request. */
async function toStore(browser: Browser, counter: Counter): Promise<[Fetched[], Fetched[]]> {
  const page = await browser.newPage();
  await page.goto(counter.url);
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
  const firstVisit = await counter.take();
  await page.goto(`${counter.url}#/settings`);
  await button(page, 'Store them now').click();
  await page.getByText('all work offline').waitFor();
  return [firstVisit, await counter.take()];
}

async function measure(browser: Browser, counter: Counter): Promise<unknown[][]> {
  const rows = [];
  for (const { id } of games) rows.push(row(id, await toPlay(browser, counter, id), TARGET.play));
  if (positionals.length > 0) return rows;
  const [firstVisit, onRequest] = await toStore(browser, counter);
  return [
    ...rows,
    row('a first visit, with its offline copy', firstVisit, TARGET.offline),
    row('the classroom and the bot editor', onRequest),
  ];
}

await withArcade(async (browser) => {
  const server = await startServer();
  const counter = await startCounter(server.url);
  try {
    const rows = await measure(browser, counter);
    printTable(['', 'requests', 'kB with gzip', 'kB as our server sends', 'missed'], rows);
  } finally {
    counter.stop();
    await server.stop();
  }
});
