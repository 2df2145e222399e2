import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { install } from './lib/install.mjs';
import { fail, ROOT, run, tool } from './lib/run.mjs';

const [name, ...args] = process.argv.slice(2);
const folder = join(ROOT, 'bench');
const names = readdirSync(folder).flatMap((file) => /^([^.]+)\.ts$/.exec(file)?.[1] ?? []);
if (!names.includes(name)) fail(`Usage: npm run bench -- NAME, with one of: ${names.join(', ')}`);

install();

// Paths among the arguments are meant from where npm was typed.
const options = { cwd: process.env.INIT_CWD ?? process.cwd() };
process.exitCode = run([...tool('tsx'), join(folder, `${name}.ts`), ...args], options) ? 0 : 1;
