import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { describe, expect, test } from 'vitest';
import { compiledMain, ROOT, scratch } from '../src/cli/testing.ts';

const { scripts, bin, engines, version } = JSON.parse(read('package.json'));

const HERE = { os: [process.platform], cpu: [process.arch] };
/** A bundler with native code for two C libraries of this machine, and for another machine. */
const LOCKED = {
  'node_modules/bundler': { version: '1', optionalDependencies: { gnu: '1', musl: '1', far: '1' } },
  'node_modules/gnu': { version: '1', optional: true, ...HERE },
  'node_modules/musl': { version: '1', optional: true, ...HERE },
  'node_modules/far': { version: '1', optional: true, os: ['plan9'], cpu: [process.arch] },
};

function read(path: string) {
  return readFileSync(join(ROOT, path), 'utf8');
}

/** The environment of a Node that takes itself for another version. */
function asNode(node: string) {
  const lie = `Object.defineProperty(process.versions, 'node', { value: '${node}' })`;
  const path = scratch({ 'lie.cjs': lie })('lie.cjs');
  return { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(path)}` };
}

/** What an npm script says in a clone with these packages installed, and an npm that only fails. */
function inClone(script: string, node: string, installed: string[] = []) {
  const present = Object.entries(LOCKED).filter(([path]) =>
    installed.some((name) => path === `node_modules/${name}`),
  );
  const clone = scratch({
    'package.json': read('package.json'),
    'package-lock.json': JSON.stringify({ packages: LOCKED }),
    'node_modules/.package-lock.json': JSON.stringify({ packages: Object.fromEntries(present) }),
    ...Object.fromEntries(present.map(([path]) => [`${path}/package.json`, '{}'])),
    'node_modules/vite/package.json': '{ "bin": "vite.js" }',
    'node_modules/vite/vite.js': 'console.error("vite runs")',
    'npm-cli.js': 'console.error("npm", process.argv[2]); process.exit(1)',
  });
  cpSync(join(ROOT, 'scripts/lib'), clone('scripts/lib'), { recursive: true });
  cpSync(join(ROOT, `scripts/${script}.mjs`), clone(`scripts/${script}.mjs`));
  const [, ...args] = scripts[script].split(' ');
  const env = { ...asNode(node), npm_execpath: clone('npm-cli.js') };
  return spawnSync(process.execPath, args, { cwd: clone('.'), env, encoding: 'utf8' });
}

describe('in a clone', () => {
  test.each([
    ['start', '18.20.4'],
    ['start', '20.18.3'],
    ['start', '21.7.3'],
    ['start', '22.0.0'],
    ['start', '22.11.0'],
    ['test', '22.9.0'],
    ['dev', '22.9.0'],
  ])('npm run %s on Node %s says one sentence, and installs nothing', (script, node) => {
    expect(inClone(script, node)).toMatchObject({
      status: 1,
      stderr: `Building Recuadro needs Node 22.12 or newer, or Node 20 from 20.19, and this is ${node}.\n`,
    });
  });

  test.each(['20.19.0', '22.12.0', '24.0.0'])('npm start on Node %s installs', (node) => {
    expect(inClone('start', node).stderr).toContain('npm ci');
  });

  test('the Node that is asked for is the one that the bundler asks for', () => {
    const { packages } = JSON.parse(read('package-lock.json'));
    expect(packages['node_modules/vite'].engines.node).toBe('^20.19.0 || >=22.12.0');
  });

  test('native code that another Node or machine left out is installed', () => {
    expect(inClone('start', '22.12.0', ['bundler']).stderr).toContain('npm ci');
    expect(inClone('start', '22.12.0', ['bundler', 'far']).stderr).toContain('npm ci');
  });

  test('a whole install is left alone', () => {
    expect(inClone('dev', '22.12.0', ['bundler', 'musl']).stderr).toBe('vite runs\n');
  });

  test('any Node can parse what npm start loads first', () => {
    const [, first] = /^node -r (\S+)/.exec(scripts.start)!;
    expect(() => parse(read(first!), { ecmaVersion: 2017 })).not.toThrow();
  });
});

describe('the packed command', () => {
  const command = () => join(compiledMain(), '../../../..', bin.recuadro);
  const askVersion = (node: string) =>
    spawnSync(process.execPath, [command(), '--version'], { env: asNode(node), encoding: 'utf8' });

  test.each(['18.20.4', '20.9.0'])('says one sentence on Node %s', (node) => {
    const oldest = engines.node.replace('>=', '');
    expect(askVersion(node)).toMatchObject({
      status: 1,
      stderr: `recuadro: this is Node ${node}, and Recuadro needs ${oldest} or newer.\n`,
    });
  });

  test.each(['20.19.0', '22.9.0'])('runs on Node %s, since it builds nothing', (node) => {
    expect(askVersion(node)).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  test('loads nothing that Node 12 cannot parse before it has looked', () => {
    const source = readFileSync(command(), 'utf8');
    const tree = parse(source, { ecmaVersion: 2020, sourceType: 'module', allowHashBang: true });
    expect(JSON.stringify(tree)).not.toMatch(/ImportDeclaration|ChainExpression|"\?\?"/);
  });
});
