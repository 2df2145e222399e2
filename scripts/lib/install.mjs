import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, fail, npm, readJson, ROOT, run } from './run.mjs';

/** Installs the dependencies, unless they are already those of the lock file. */
export function install() {
  checkNode();
  if (isInstalled()) return;
  console.error('Installing the dependencies…');
  const flags = [
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ];
  // An npm that runs this as `prepare` hands its own settings down.
  const ownSettings = ['--no-global', '--no-dry-run'];
  if (!run([...npm(), 'ci', ...flags, ...ownSettings], ASIDE)) {
    fail('The dependencies could not be installed: see what npm says above.');
  }
}

function checkNode() {
  const least = readJson(join(ROOT, 'package.json')).engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) < 0) {
    fail(`Recuadro needs Node ${least} or newer, and this is ${process.versions.node}.`);
  }
}

/** npm writes its list of what is installed last, so an install that was cut short has none. */
function isInstalled() {
  const wanted = readJson(join(ROOT, 'package-lock.json'))?.packages ?? {};
  const present = readJson(join(ROOT, 'node_modules', '.package-lock.json'))?.packages;
  if (!present) return false;
  return Object.entries(wanted)
    .filter(([path, { optional }]) => path !== '' && !optional)
    .every(
      ([path, { version }]) => present[path]?.version === version && existsSync(join(ROOT, path)),
    );
}
