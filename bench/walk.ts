// A seeded random walk through the built app: npm run bench -- walk [SEED] [STEPS]

import { Walk } from '../e2e/walk/walk.ts';
import { printMachine, printTable } from './lib/report.ts';
import { withArcade } from './web/arcade.ts';

const [seed = 1, steps = 2000] = process.argv.slice(2).map(Number);
if (!Number.isInteger(seed) || !Number.isInteger(steps) || steps < 1) {
  console.error('Usage: npm run bench -- walk [SEED] [STEPS], both whole numbers');
  process.exit(2);
}

printMachine();
await withArcade(async (browser, url) => {
  const context = await browser.newContext({
    locale: 'en-GB',
    viewport: { width: 800, height: 600 },
    serviceWorkers: 'block',
  });
  const walk = new Walk(url, seed);
  const began = performance.now();
  const progress = setInterval(() => console.error(`Step ${walk.log.length} of ${steps}`), 30_000);
  const problems = await walk.run(context, steps).finally(() => clearInterval(progress));
  const seconds = Math.round((performance.now() - began) / 1000);

  if (problems.length > 0) {
    console.log([...walk.log, '', ...problems, ''].join('\n'));
    process.exitCode = 1;
  }
  const { runs, drafts, shelf } = walk.belongings;
  const games = new Set(runs.map(({ replay }) => replay.game)).size;
  const names = runs.filter(({ name }) => name !== undefined).length;
  printTable(
    ['seed', 'steps', 'seconds', 'problems', 'runs', 'games', 'names', 'drafts', 'on shelves'],
    [
      [
        seed,
        walk.log.length,
        seconds,
        problems.length,
        runs.length,
        games,
        names,
        drafts.length,
        shelf.size,
      ],
    ],
  );
});
