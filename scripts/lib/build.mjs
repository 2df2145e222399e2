import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { install } from './install.mjs';
import { ASIDE, fail, readJson, ROOT, run, tool } from './run.mjs';

const DIST = join(ROOT, 'dist');
const STAMP = join(DIST, 'inputs.json');
const PAGE = join(DIST, 'app', 'index.html');
const BIN = join(DIST, 'node', 'cli', 'bin.js');
export const MAIN = join(DIST, 'node', 'cli', 'main.js');

const INPUT_FOLDERS = ['src', 'public', 'scripts/vite'];
const INPUT_FILES = /^(index\.html|vite\.config\.ts|tsconfig.*\.json|package(-lock)?\.json)$/;
const TESTS = /\.test\.tsx?$/;

/** Builds dist/node and dist/app, unless they were built from these very files. */
export function build() {
  const inputs = hashInputs();
  if (readJson(STAMP) === inputs && existsSync(MAIN) && existsSync(PAGE)) return;
  install();
  console.error('Building…');
  rmSync(DIST, { recursive: true, force: true });
  // Types are checked by `npm run typecheck`; a slip in them need not keep anyone from playing.
  const compile = [...tool('typescript', 'tsc'), '-p', 'tsconfig.node.json', '--noCheck'];
  const bundle = [...tool('vite'), 'build', '--logLevel', 'warn'];
  const options = { ...ASIDE, env: { ...process.env, NODE_ENV: 'production' } };
  if (!run(compile, options) || !run(bundle, options)) fail('The build failed: see above.');
  for (const program of [BIN, MAIN]) chmodSync(program, 0o755);
  writeFileSync(STAMP, JSON.stringify(inputs));
}

function hashInputs() {
  const inFolders = INPUT_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const paths = [...readdirSync(ROOT).filter((name) => INPUT_FILES.test(name)), ...inFolders];
  const hash = createHash('sha256');
  for (const path of paths
    .filter((each) => !TESTS.test(each))
    .toSorted((a, b) => a.localeCompare(b))) {
    if (!statSync(join(ROOT, path), { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`\0${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}
