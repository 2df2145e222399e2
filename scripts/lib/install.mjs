import { existsSync } from 'node:fs';
import { join } from 'node:path';
import './check-node.cjs';
import { ASIDE, fail, npm, readJson, ROOT, run } from './run.mjs';

/** Installs the dependencies, unless they are already those of the lock file. */
export function install() {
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

/** npm writes its list of what is installed last, so an install that was cut short has none. */
function isInstalled() {
  const wanted = readJson(join(ROOT, 'package-lock.json'))?.packages ?? {};
  const present = readJson(join(ROOT, 'node_modules', '.package-lock.json'))?.packages;
  if (!present) return false;
  const isPresent = (path) =>
    present[path]?.version === wanted[path].version && existsSync(join(ROOT, path));
  return Object.keys(wanted)
    .filter((path) => path !== '' && !wanted[path].optional)
    .every((path) => {
      const builds = nativeBuildsOf(wanted[path], wanted);
      return isPresent(path) && (builds.length === 0 || builds.some(isPresent));
    });
}

/**
 * The packages with a dependency's native code for this machine, one for each C library. They are
 * optional, so an install under another Node, or on another machine, succeeds without them.
 */
function nativeBuildsOf({ optionalDependencies = {} }, packages) {
  return Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter((path) => {
      const { os, cpu } = packages[path] ?? {};
      return os?.includes(process.platform) && cpu?.includes(process.arch);
    });
}
