// The built app in Chromium: main-thread time in play beside a bare page, frames on a slow
// processor, and time at rest. It fails if a target is missed.
// `npm run bench -- web [GAME…] [--path desktop|android] [--rounds N]`
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Browser, Page } from '@playwright/test';
import { modesOf } from '../src/engine/contract/ruleset.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { median, printMachine, printTable } from './lib/report.ts';
import { newPage, type Path, PATHS, withArcade } from './web/arcade.ts';
import { type InPlay, measurePlay, SLOWDOWN } from './web/in-play.ts';
import { Meter, type Sample } from './web/meter.ts';
import { isParty } from './web/player.ts';

const FRAMES = 60;
const TARGET = { solo: 1.25, party: 1.5, paused: 0.2 };
/** A sample has some 120 frames, and may be cut a frame short at either end. */
const LEAST_FRAMES = 59;
/** Sound goes to sleep in this time. */
const SETTLE_MS = 2000;
const REST_MS = 2000;
const REST_SAMPLES = 3;

const isRealTime = (id: string): boolean => modesOf(findGame(id)).original!.realTime;
const SOLO = GAMES.map(({ id }) => id);
const PARTIES = SOLO.filter((id) => 'party' in modesOf(findGame(id))).map((id) => `${id}-party`);
const PLAYED = [...SOLO.filter(isRealTime), ...PARTIES];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { path: { type: 'string' }, rounds: { type: 'string', default: '2' } },
});

function among<Name extends string>(known: readonly Name[], asked: readonly string[]): Name[] {
  const unknown = asked.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of: ${known.join(', ')}`);
  return known.filter((name) => asked.length === 0 || asked.includes(name));
}

const games = among(PLAYED, positionals);
const paths = among(Object.keys(PATHS) as Path[], values.path ? [values.path] : []);
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be 1 or more');

/** For 60 frames, so that a page which is starved of frames does not seem cheap. */
const msPerSecond = ({ busyMs, frames }: Sample): number => (FRAMES * busyMs) / frames;

/** Pages at rest do not disturb each other, so all are measured at once. Closes them. */
async function measureRest(pages: readonly Page[]): Promise<number[]> {
  const meters = await Promise.all(pages.map((page) => Meter.on(page)));
  await sleep(SETTLE_MS);
  const costs = await Promise.all(meters.map(restingCost));
  for (const page of pages) await page.close();
  return costs;
}

/** The median, since the browser collects a page's garbage once, soon after it falls still. */
async function restingCost(meter: Meter): Promise<number> {
  const costs = [];
  while (costs.length < REST_SAMPLES) {
    const { busyMs, seconds } = await meter.sample(() => sleep(REST_MS));
    costs.push(busyMs / seconds);
  }
  return median(costs);
}

function costsOf({ game, bare }: InPlay): string[] {
  return [game, bare].map((sample) => msPerSecond(sample).toFixed(0));
}

function judge(id: string, inPlay: InPlay, paused: number) {
  const { game, bare, slowed } = inPlay;
  const times = msPerSecond(game) / msPerSecond(bare);
  const frames = slowed.frames / slowed.seconds;
  const isMet = {
    cost: times <= (isParty(id) ? TARGET.party : TARGET.solo),
    frames: frames >= LEAST_FRAMES,
    paused: paused < TARGET.paused,
  };
  const missed = Object.entries(isMet).flatMap(([name, met]) => (met ? [] : [name]));
  const figures = [times.toFixed(2), frames.toFixed(0), paused.toFixed(2)];
  return { cells: [...costsOf(inPlay), ...figures], missed };
}

async function measurePath(browser: Browser, url: string, path: Path): Promise<string[][]> {
  const pages = [];
  const figures = [];
  for (const id of games) {
    const [game, bare] = [await newPage(browser, path), await newPage(browser, path)];
    const inPlay = await measurePlay({ game, bare }, url, id, rounds);
    console.error(`${id}, ${path}: ${costsOf(inPlay).join(' ms/s against ')}`);
    figures.push(inPlay);
    pages.push(game);
    await bare.close();
  }
  const paused = await measureRest(pages);
  return figures.map((inPlay, index) => {
    const { cells, missed } = judge(games[index]!, inPlay, paused[index]!);
    if (missed.length > 0) process.exitCode = 1;
    return [games[index]!, path, ...cells, missed.join(', ')];
  });
}

/** The screens on which nothing moves, but a clock. They have no target. */
async function measureStillScreens(browser: Browser, url: string): Promise<string[][]> {
  const boards = SOLO.filter((id) => !isRealTime(id)).map((id) => `#/${id}/play?seed=1`);
  const addresses = ['#/', `#/${SOLO[0]}`, ...boards];
  const pages = [];
  for (const address of addresses) {
    const page = await newPage(browser);
    await page.goto(url + address);
    await page.locator('main').waitFor();
    pages.push(page);
    if (!boards.includes(address)) continue;
    // A first move starts the clock, in a game that has one.
    for (const key of ['Enter', 'ArrowRight']) await page.locator('[data-board]').press(key);
  }
  const costs = await measureRest(pages);
  return addresses.map((address, index) => [address, costs[index]!.toFixed(2)]);
}

await withArcade(async (browser, url) => {
  printMachine();
  const rows = [];
  for (const path of paths) rows.push(...(await measurePath(browser, url, path)));
  const slowed = `frames/s, slowed ${SLOWDOWN} times`;
  const times = `${TARGET.solo}; party ${TARGET.party}`;
  printTable(
    ['game', 'path', 'ms/s', 'bare page', 'times bare', slowed, 'ms/s paused', 'missed'],
    [['target', '', '', '', times, FRAMES, TARGET.paused, ''], ...rows],
  );
  if (positionals.length > 0 || !paths.includes('desktop')) return;
  printTable(['left alone, on a desktop', 'ms/s'], await measureStillScreens(browser, url));
});
