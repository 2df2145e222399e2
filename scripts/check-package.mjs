// Installs the package in an empty folder, as a stranger would, and uses it there: from `npm pack`,
// or with `--git` from this repository's last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { install } from './lib/install.mjs';
import { npm, readJson, ROOT, tool } from './lib/run.mjs';

const USER_OF_THE_LIBRARY = `
import { games, resume, start } from 'recuadro';

const run = start('lumbricina', { seed: 7 });
run.advance(50);
const length: number = resume(run.toReplay()).observe().stats.length;
// @ts-expect-error Zapador has no bombs.
const taken: boolean = start('zapador').act({ type: 'bomb' });
console.log(games[0]?.id, length, taken);
`;

const folder = mkdtempSync(join(tmpdir(), 'recuadro-package-'));
const installed = join(folder, 'node_modules', 'recuadro');

function outputOf([program, ...args], cwd = folder) {
  return execFileSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

function npx(...args) {
  return outputOf([...npm(), 'exec', '--no', '--', 'recuadro', ...args]);
}

function pack() {
  outputOf([...npm(), 'pack', '--silent', '--pack-destination', folder], ROOT);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}

function installPackage() {
  const source = process.argv.includes('--git')
    ? `git+${pathToFileURL(join(ROOT, '.')).href}`
    : pack();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  outputOf([...npm(), 'install', '--no-audit', '--no-fund', '--prefer-offline', source]);
  assert.equal(npx('--version').trim(), readJson(join(ROOT, 'package.json')).version);
}

async function checkServe() {
  // What npx would start, started directly: a signal to npx does not reach it on every system.
  const main = join(installed, readJson(join(installed, 'package.json')).bin.recuadro);
  const args = [main, 'serve', '--json', '--port', '0', '--database', 'scores.sqlite'];
  const server = spawn(process.execPath, args, {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const { value } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const { url } = JSON.parse(value);
    await checkSite(url);
    await checkRoom(url);
  } finally {
    server.kill();
    await closed;
  }
}

async function checkSite(url) {
  const page = await (await fetch(url)).text();
  assert.match(page, /<meta name="recuadro-scores" content="api\/v1\/"/);
  assert.match(page, /<script[^>]* src="\.\/assets\//);
  const linked = Array.from(page.matchAll(/(?:src|href)="([^"#:]+)"/g), ([, address]) => address);
  for (const address of [...linked, 'sw.js', 'api/v1/scores/lumbricina']) {
    assert.equal((await fetch(new URL(address, url))).status, 200, address);
  }
  // A refusal with this code comes from the threads that play replays.
  const answer = await fetch(new URL('api/v1/scores', url), { method: 'POST', body: '{}' });
  assert.equal((await answer.json()).code, 'invalid');
}

/** Opens a room, and starts a match in which the server's bot presses something. */
async function checkRoom(url) {
  const page = await (await fetch(url)).text();
  const [, rooms] = /<meta name="recuadro-rooms" content="([^"]+)"/.exec(page);
  const limits = pathToFileURL(join(installed, 'dist', 'node', 'protocol', 'limits.js'));
  const { PROTOCOL_VERSION: version } = await import(limits.href);
  const WebSocket = createRequire(join(installed, 'package.json'))('ws');
  const socket = new WebSocket(`${url}${rooms}123456`);
  await once(socket, 'open');
  const plan = { kind: 'match', game: 'bombardero', options: {}, skill: 'good' };
  for (const message of [
    { type: 'hello', version, creates: true, names: ['Ana'] },
    { type: 'plan', plan },
    { type: 'start' },
  ]) {
    socket.send(JSON.stringify(message));
  }
  for await (const [data] of on(socket, 'message', { signal: AbortSignal.timeout(60_000) })) {
    const { type } = JSON.parse(data);
    assert.ok(type !== 'refused' && type !== 'goodbye', String(data));
    if (type === 'presses') break;
  }
  socket.close();
}

function checkSolve() {
  writeFileSync(join(folder, 'level.sok'), '######\n#@$ .#\n######\n');
  assert.match(npx('solve', 'level.sok'), /\bRR\b/);
}

/** The sandbox's WebAssembly must be found from the threads of the installed package. */
function checkTournament() {
  mkdirSync(join(folder, 'class'));
  writeFileSync(join(folder, 'class', 'ana.js'), 'export default () => "move up";');
  writeFileSync(join(folder, 'class', 'biel.js'), 'export default () => { for (;;); };');
  const { ranking } = JSON.parse(npx('tournament', 'lumbricina', 'class', '--games=2', '--json'));
  const failures = Object.fromEntries(ranking.map(({ name, failed }) => [name, failed]));
  assert.deepEqual(failures, { ana: 0, biel: 2 });
}

function checkLibrary() {
  writeFileSync(join(folder, 'use.ts'), USER_OF_THE_LIBRARY);
  copyFileSync(join(installed, 'examples', 'bot.ts'), join(folder, 'bot.ts'));
  const flags = ['--strict', '--module', 'nodenext', '--target', 'es2023'];
  const [node, tsc] = tool('typescript', 'tsc');
  execFileSync(node, [tsc, ...flags, 'use.ts', 'bot.ts'], { cwd: folder, stdio: 'inherit' });
  assert.equal(outputOf([node, 'use.js']).trim(), 'lumbricina 3 false');
  const summary = npx('bot', 'lumbricina', '--bot', 'bot.js', '--max-ticks', '2000', '--json');
  assert.ok(JSON.parse(summary).meanScore > 0);
}

install();
try {
  installPackage();
  await checkServe();
  checkLibrary();
  checkSolve();
  checkTournament();
  console.log(
    'The installed package serves scores and a room, solves, ranks bots, and compiles as a library.',
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
