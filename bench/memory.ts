// One tab plays the real-time games in turn, game after game, and its memory is read as it goes.
// `npm run bench -- memory [MINUTES]`
import { modesOf } from '../src/engine/contract/ruleset.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { printTable } from './lib/report.ts';
import { newPage, withArcade } from './web/arcade.ts';
import { Meter } from './web/meter.ts';
import { Player } from './web/player.ts';

const READINGS = 5;
const minutes = Number(process.argv[2] ?? 20);

await withArcade(async (browser, url) => {
  const page = await newPage(browser);
  await page.goto(url);
  const meter = await Meter.on(page);
  const realTime = GAMES.filter(({ id }) => modesOf(findGame(id)).original!.realTime);
  const players = realTime.map(({ id }) => new Player(page, url, id));
  const turnMs = (minutes * 60_000) / READINGS / players.length;
  const rows = [];
  for (let reading = 1; reading <= READINGS; reading++) {
    for (const player of players) {
      await page.goto(`${url}#/`);
      for (const end = Date.now() + turnMs; Date.now() < end;) {
        await player.ensureRunning();
        await player.play(3000);
      }
    }
    // Always read on the same screen, so that the readings compare.
    await page.goto(`${url}#/`);
    await page.locator('.home').waitFor();
    const { megabytes, nodes, listeners } = await meter.memory();
    rows.push([(minutes * reading) / READINGS, megabytes.toFixed(1), nodes, listeners]);
  }
  printTable(['minute', 'heap, MB', 'DOM nodes', 'listeners'], rows);
});
