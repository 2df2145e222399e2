import { open, readdir, stat } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { isJavaScript, MAX_BOT_BYTES, namesOf } from '../../tournament/schedule.ts';
import { Failure, reasonOf } from '../../server/failure.ts';
import { readText } from '../files.ts';
import { problemOf } from '../output.ts';
import { IS_WINDOWS } from '../processes.ts';

/** JavaScript for the sandbox, or the command that starts a program. */
export type Entrant = { readonly source: string } | { readonly command: readonly string[] };

/** Python is told not to hold its output back, since a pupil will forget to flush it. */
const INTERPRETERS = new Map([
  ['.py', [IS_WINDOWS ? 'python' : 'python3', '-u']],
  ['.rb', ['ruby']],
  ['.pl', ['perl']],
  ['.php', ['php']],
  ['.lua', ['lua']],
  ['.sh', ['sh']],
  ['.java', ['java']],
  ['.jar', ['java', '-jar']],
  ['.exe', []],
]);

/** In hex: `#!`, ELF and two kinds of Mach-O. On a memory stick every file is marked executable. */
const EXECUTABLE_OPENINGS = /^(2321|7f454c46|cffaedfe|cafebabe)/;
const ANY_EXECUTE_BIT = 0o111;

/** Nothing for a module of JavaScript or TypeScript, or a file that is no program. */
export async function commandFor(path: string): Promise<string[] | undefined> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile() || /\.([cm]?[jt]sx?|class)$/i.test(path)) return undefined;
  const interpreter = INTERPRETERS.get(extname(path).toLowerCase());
  if (interpreter) return [...interpreter, path];
  const isExecutable = file.mode & ANY_EXECUTE_BIT && EXECUTABLE_OPENINGS.test(await opening(path));
  return isExecutable ? [path] : undefined;
}

async function opening(path: string): Promise<string> {
  const file = await open(path).catch(() => undefined);
  try {
    return (await file?.read(Buffer.alloc(4)))?.buffer.toString('hex') ?? '';
  } finally {
    await file?.close();
  }
}

/** The bots that lie in a folder. Any other file is told of, but for hidden ones and folders. */
export async function readEntries(
  folder: string,
  onSkipped: (message: string) => void,
): Promise<{ names: string[]; entrants: Entrant[] }> {
  const listed = await readdir(folder).catch((error: unknown) => {
    throw new Failure('unreadable-file', `${folder} cannot be read: ${reasonOf(error)}`);
  });
  const found = new Map<string, Entrant>();
  for (const file of listed.filter((name) => !name.startsWith('.')).sort()) {
    try {
      const entrant = await entrantAt(resolve(folder, file));
      if (entrant) found.set(file, entrant);
    } catch (error) {
      onSkipped(`${file} is left out. ${problemOf(error).message}`);
    }
  }
  return { names: namesOf([...found.keys()]), entrants: [...found.values()] };
}

async function entrantAt(path: string): Promise<Entrant | undefined> {
  const file = await stat(path).catch(() => undefined);
  if (file?.isDirectory()) return undefined;
  if (file?.isFile() && isJavaScript(path)) return { source: await readText(path, MAX_BOT_BYTES) };
  const command = await commandFor(path);
  if (command) return { command };
  const advice = /\.[cm]?ts$/i.test(path) ? ': compile it to JavaScript' : '';
  throw new Failure('invalid-bot', `It is neither JavaScript nor a program${advice}`);
}
