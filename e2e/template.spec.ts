import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checks } from '../src/games/template/testing/checks.ts';
import { games } from '../src/index.ts';
import { stopClock } from './support/clock.ts';
import { readBuild } from './support/hosts.ts';
import { perform } from './support/players.ts';
import { outcome } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const NEEDED = ['src', 'scripts', 'public', 'index.html', 'package.json', 'vite.config.ts'];
const TYPES = ['tsconfig.json', 'tsconfig.base.json'];

const GAME_LINE = "export { template as game09 } from './template/index.ts';\n";
const VIEW_LINE =
  "{ id: 'template', name: 'Template', load: () => import('./template/index.ts') },";

/** Builds a copy of the app that differs by the two lines of docs/contributing.md. */
function buildWithTemplate(folder: string) {
  for (const name of [...NEEDED, ...TYPES]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  appendFileSync(join(folder, 'src/games/list.ts'), GAME_LINE);
  const views = join(folder, 'src/views/index.ts');
  writeFileSync(views, readFileSync(views, 'utf8').replace(/\];\s*$/, `${VIEW_LINE}];`));
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--logLevel', 'error'], { cwd: folder });
  return readBuild(join(folder, 'dist/app'));
}

test('two lines make the template a game of the arcade', async ({ page, staticHost }, info) => {
  test.skip(
    games.some(({ id }) => String(id) === 'template'),
    'the template is listed already.',
  );
  test.slow();
  staticHost.publish(buildWithTemplate(info.outputPath('project')));

  await page.goto(staticHost.url);
  await page.getByRole('link', { name: /^Template/ }).click();
  await expect(page.getByText('Take every gem before the lamp goes out.')).toBeVisible();

  // The bot plays in the worker, which has its own list of games.
  await page.goto(`${staticHost.url}#/template/watch?bot=1&seed=1`);
  await expect(page.getByText('Game won.')).toBeVisible({ timeout: 30_000 });

  const { options, script } = checks.browser.clear;
  await stopClock(page);
  await page.goto(`${staticHost.url}#/template/play?${new URLSearchParams({ ...options })}`);
  await expect(page.locator('main.play')).toHaveAttribute('data-phase', 'running');
  await perform(page, script);
  await expect(await outcome(page)).toContainText('You won!');
  await expect(page.locator('dialog .points b')).toHaveText('20');
});
