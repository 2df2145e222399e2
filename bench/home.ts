// How soon the home screen shows with 5,000 runs stored: `npm run bench -- home [APP…]`.
// Each APP is another build's `dist/app`, such as an earlier release's, measured in turn with ours.
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readBuild, startStaticHost } from '../e2e/support/hosts.ts';
import { type Replay, resumeRun, toReplay } from '../src/engine/run/replay.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { median, printMachine, printTable } from './lib/report.ts';
import { newPage, withArcade } from './web/arcade.ts';

const RUNS = 5000;
const VISITS = 7;

/** Each game's shortest recording that goes past its first level, or else its shortest. */
function samples(): { replay: Replay; record: object }[] {
  return GAMES.map(({ id }) => {
    const folder = new URL(`../src/games/${id}/recordings/`, import.meta.url);
    const read = (name: string): Replay => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
    const all = readdirSync(folder).map(read);
    all.sort((a, b) => a.actions.length - b.actions.length);
    const chosen =
      all.find(({ actions }) => actions.some(([, text]) => text === 'next')) ?? all[0]!;
    const run = resumeRun(findGame(id), chosen, { trusted: true });
    const { assisted, status, score, level, tick: ticks, stats } = run.look();
    const replay = toReplay(run);
    const { table, clock } = run;
    const facts = { assisted, status, score, level, ticks, stats, table, clock };
    return { replay, record: { game: id, options: replay.options, ...facts } };
  });
}

function fill(page: Page): Promise<unknown> {
  return page.evaluate(
    async ([kinds, count]) => {
      const opening = indexedDB.open('recuadro');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const writing = opening.result.transaction('entries', 'readwrite');
      for (let index = 0; index < count; index++) {
        const { replay, record } = kinds[index % kinds.length]!;
        const id = `run${index}`;
        const whole = { ...record, id, ticket: { id }, at: index };
        writing.objectStore('entries').put(whole, `run/${replay.game}/${id}`);
        writing.objectStore('entries').put(replay, `replay/${id}`);
      }
      await new Promise((resolve) => writing.addEventListener('complete', resolve));
    },
    [samples(), RUNS] as const,
  );
}

/** Notes when each part is first in the page, in milliseconds from the start of its loading. */
const WATCH = `window.shown = {};
  const parts = { cards: ['a.game', 8], bests: ['a.game svg + .unseen', 1], stars: ['.star-count', 8] };
  new MutationObserver(() => {
    for (const [name, [selector, count]] of Object.entries(parts)) {
      if (document.querySelectorAll(selector).length >= count) shown[name] ??= performance.now();
    }
  }).observe(document, { childList: true, subtree: true });`;

async function visit(page: Page): Promise<Record<string, number>> {
  await page.reload();
  await page.waitForFunction('shown.bests && (shown.stars || !document.querySelector(".today"))');
  return page.evaluate('shown');
}

await withArcade(async (browser) => {
  printMachine();
  const builds = [];
  for (const app of [undefined, ...process.argv.slice(2)]) {
    const host = await startStaticHost();
    host.publish(readBuild(app));
    const page = await newPage(browser);
    await page.addInitScript(WATCH);
    await page.goto(host.url);
    await page.waitForFunction('indexedDB.databases().then((all) => all.length > 0)');
    await page.locator('a.game').first().waitFor();
    await fill(page);
    builds.push({ name: app ?? 'this build', host, page, visits: [] as Record<string, number>[] });
  }
  for (let round = 0; round < VISITS; round++) {
    for (const { page, visits } of builds) visits.push(await visit(page));
  }
  const parts = ['cards', 'bests', 'stars'];
  const rows = builds.map(({ name, visits }) => [
    name,
    ...parts.map((part) => Math.round(median(visits.map((each) => each[part] ?? NaN))) || '–'),
  ]);
  printTable(['build', ...parts.map((part) => `${part}, ms`)], rows);
  for (const { host } of builds) host.stop();
});
