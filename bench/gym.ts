// Batched steps a second from Python, beside MinAtar's where Python can import it.
// `npm run bench -- gym [SECONDS]`, a case. It fails if a game misses its target.
// It takes the Python that PYTHON names, else that of `.ci/python`, else python3.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { printMachine, printTable } from './lib/report.ts';

interface Result {
  readonly name: string;
  readonly jobs: number;
  readonly rate: number;
  readonly length: number;
  readonly target?: number;
}

const ROOT = join(import.meta.dirname, '..');
const OWN_PYTHON = join(ROOT, 'python', '.venv', 'bin', 'python');
const python = process.env.PYTHON ?? (existsSync(OWN_PYTHON) ? OWN_PYTHON : 'python3');
const seconds = process.argv[2] ?? '2';

if (spawnSync(python, ['-c', 'import gymnasium']).status !== 0) {
  console.error(
    `${python} cannot import gymnasium. Run .ci/python, or set PYTHON to one that can.`,
  );
  process.exit(1);
}

// What is measured is this checkout, whatever is installed.
execFileSync(process.execPath, [join(ROOT, 'scripts', 'bundle-gym.mjs')], { stdio: 'inherit' });
const paths = [join(ROOT, 'python', 'src'), process.env.PYTHONPATH].filter(Boolean);

printMachine();
const output = execFileSync(python, [join(ROOT, 'bench', 'gym', 'measure.py'), seconds], {
  env: { ...process.env, PYTHONPATH: paths.join(delimiter) },
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});
const results = output
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Result);

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const misses = ({ rate, target = 0 }: Result): boolean => rate < target;
printTable(
  ['random play', 'processes', 'steps an episode', 'steps a second', 'target'],
  results.map((result) => [
    result.name,
    result.jobs,
    whole(result.length),
    whole(result.rate),
    result.target ? `${misses(result) ? 'MISSED ' : ''}${whole(result.target)}` : '',
  ]),
);
if (results.every(({ target }) => target)) console.log('MinAtar is not installed.');
if (results.some(misses)) process.exitCode = 1;
