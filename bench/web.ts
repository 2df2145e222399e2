// The built app in Chromium at 1280×800: bytes, main-thread time, and frames on a slow processor.
// `npm run bench -- web [GAME…]`
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { readBuild } from '../e2e/support/hosts.ts';
import { modesOf } from '../src/engine/contract/ruleset.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { median, printMachine, printTable } from './lib/report.ts';
import { newPage, Player, withArcade } from './web/arcade.ts';
import { BARE_PAGE } from './web/bare.ts';
import { Meter } from './web/meter.ts';

const SAMPLE_MS = 1300;
const SAMPLES = 5;
const IDLE_MS = 5000;
const SETTLE_MS = 2000;
const SLOWDOWN = 4;
/** Play waits for none of these: the scenery, and the worker that plays for the start screen. */
const TRIMMINGS = /-scenery-|\/worker-/;

const games =
  process.argv.length > 2
    ? process.argv.slice(2).map(findGame)
    : GAMES.map(({ id }) => findGame(id));

function kilobytes(paths: Iterable<string>): string {
  const files = readBuild();
  const sizes = Array.from(
    paths,
    (path) => gzipSync(files.get(path || 'index.html')!, { level: 9 }).length,
  );
  return (sizes.reduce((sum, size) => sum + size, 0) / 1000).toFixed(1);
}

async function pageWith(browser: Browser, trimmings: boolean): Promise<Page> {
  const page = await newPage(browser);
  if (!trimmings) await page.route(TRIMMINGS, (route) => route.abort());
  return page;
}

/** Everything that arrives from a game's start screen until a second into play. */
async function bytesToPlay(page: Page, url: string, id: string): Promise<string> {
  const fetched = new Set<string>();
  page.on('requestfinished', (request) =>
    fetched.add(request.url().slice(url.length).split('#')[0]!),
  );
  await page.goto(`${url}#/${id}`);
  await page.locator('.preview canvas').waitFor();
  await sleep(1000);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.locator('.play canvas').first().waitFor();
  await sleep(1000);
  await page.close();
  return kilobytes(fetched);
}

async function bareTime(browser: Browser): Promise<number> {
  const page = await newPage(browser);
  await page.setContent(BARE_PAGE);
  const meter = await Meter.on(page);
  const samples = [];
  await sleep(SETTLE_MS);
  while (samples.length < SAMPLES) samples.push(await meter.busy(() => sleep(SAMPLE_MS)));
  await page.close();
  // Noise only ever adds, and here it would flatter us.
  return Math.min(...samples);
}

/** The median of samples through all of which the game was running. */
async function inPlay(
  player: Player,
  measure: (during: () => Promise<void>) => Promise<number>,
): Promise<number> {
  const samples = [];
  for (let tries = 0; samples.length < SAMPLES && tries < 6 * SAMPLES; tries++) {
    await player.ensureRunning();
    const sample = await measure(() => player.play(SAMPLE_MS));
    if (await player.isRunning()) samples.push(sample);
  }
  return median(samples);
}

async function playFigures(
  browser: Browser,
  url: string,
  id: string,
  bare: number,
): Promise<string[]> {
  const page = await newPage(browser);
  const player = new Player(page, url, id);
  await player.ensureRunning();
  const meter = await Meter.on(page);
  const busy = await inPlay(player, (during) => meter.busy(during));
  await meter.slowDown(SLOWDOWN);
  const frames = await inPlay(player, (during) => meter.framesPerSecond(during));
  await page.close();
  return [busy.toFixed(0), (busy / bare).toFixed(2), frames.toFixed(0)];
}

async function idleTime(browser: Browser, address: string, ...keys: string[]): Promise<string> {
  const page = await newPage(browser);
  await page.goto(address);
  await page.locator('main').waitFor();
  for (const key of keys) await page.locator('[data-board]').press(key);
  await sleep(SETTLE_MS);
  const busy = await (await Meter.on(page)).busy(() => sleep(IDLE_MS));
  await page.close();
  return busy.toFixed(2);
}

await withArcade(async (browser, url) => {
  printMachine();
  const bytes = [];
  for (const { id } of games) {
    const needed = await bytesToPlay(await pageWith(browser, false), url, id);
    bytes.push([id, needed, await bytesToPlay(await pageWith(browser, true), url, id)]);
  }
  console.log('Gzipped, font included. The targets are 100 kB a game, and 400 kB in all.');
  printTable(
    ['from its address to play', 'kB needed', 'with scenery and preview'],
    [...bytes, ['the whole arcade', '', kilobytes(readBuild().keys())]],
  );

  const bare = await bareTime(browser);
  const playing = [['a bare page', bare.toFixed(0), '1.00', '']];
  for (const { id } of games.filter((game) => modesOf(game).original!.realTime)) {
    playing.push([id, ...(await playFigures(browser, url, id, bare))]);
  }
  console.log('Main-thread time in play. The targets are 1.5 times the bare page, and 60 frames.');
  printTable(['game', 'ms/s', 'times bare', `frames/s, CPU slowed ${SLOWDOWN} times`], playing);

  const idle = [['home', await idleTime(browser, url)]];
  for (const game of games) {
    const { id } = game;
    const modes = modesOf(game);
    const play = `${url}#/${id}/play?seed=1`;
    // A first move starts the clock, in a game that has one.
    if (modes.original!.realTime)
      idle.push([`${id}, paused`, await idleTime(browser, play, 'Escape')]);
    else idle.push([`${id}, untouched`, await idleTime(browser, play, 'Enter', 'ArrowRight')]);
  }
  idle.push([`${games[0]!.id}, start screen`, await idleTime(browser, `${url}#/${games[0]!.id}`)]);
  console.log('Main-thread time at rest. The target is under 2 ms/s.');
  printTable(['screen', 'ms/s'], idle);
});
