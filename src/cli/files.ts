import { createReadStream, fstatSync, statSync, type BigIntStats } from 'node:fs';
import { lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { decode, streamDecoder } from '../engine/decode.ts';
import { RecuadroError } from '../engine/errors.ts';
import { MAX_FILE_BYTES } from '../engine/limits.ts';
import { Failure, reasonOf } from '../server/failure.ts';

const STDIN = 0;
const LINE_ENDS = [0x0a, 0x0d];

/** Reads a file, or stdin for `-`. It stops reading as soon as the limit is passed. */
export async function readBytes(path: string, limit = MAX_FILE_BYTES): Promise<Buffer> {
  const name = path === '-' ? 'The input' : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += (chunk as Buffer).length;
      if (size > limit) break;
      chunks.push(chunk as Buffer);
    }
  } catch (error) {
    throw new Failure('unreadable-file', `${name} cannot be read: ${reasonOf(error)}`);
  }
  if (size <= limit) return Buffer.concat(chunks);
  const message = `${name} is too large: the limit is ${limit} bytes`;
  throw new RecuadroError('file-too-large', message, { limit });
}

export async function readText(path: string, limit?: number): Promise<string> {
  return decode(await readBytes(path, limit));
}

/** The text of a live pipe, as it comes. Its whole first line is needed to tell the encoding. */
export function streamText(input: AsyncIterable<Buffer>): Readable {
  async function* pieces(): AsyncGenerator<string> {
    const held: Buffer[] = [];
    let decoder: ReturnType<typeof streamDecoder> | undefined;
    for await (const chunk of input) {
      held.push(chunk);
      if (!decoder && !LINE_ENDS.some((end) => chunk.includes(end))) continue;
      const bytes = Buffer.concat(held.splice(0));
      decoder ??= streamDecoder(bytes);
      yield decoder(bytes);
    }
    yield decoder ? decoder() : decode(Buffer.concat(held));
  }
  return Readable.from(pieces());
}

/** The files that a command reads, by what each is to it, such as `script`. `-` is stdin. */
export type Inputs = Readonly<Record<string, string | undefined>>;

/** Refuses to write over an input, by whatever link or spelling either is reached. */
export function checkIsNoInput(path: string, inputs: Inputs, flag: string = '--save'): void {
  const target = statOf(path);
  // A terminal or a pipe loses nothing by being both read and written.
  if (!target?.isFile()) return;
  for (const [role, input] of Object.entries(inputs)) {
    const source = input === undefined ? undefined : statOf(input === '-' ? STDIN : input);
    if (source?.dev !== target.dev || source.ino !== target.ino) continue;
    const message = `${path} is the ${role}, and would be overwritten: give ${flag} another name`;
    throw new Failure('unwritable-file', message);
  }
}

/** Nothing for a file that is out of reach: reading or writing it will say why. */
function statOf(file: string | number): BigIntStats | undefined {
  const exact = { bigint: true } as const;
  try {
    return typeof file === 'number' ? fstatSync(file, exact) : statSync(file, exact);
  } catch {
    return undefined;
  }
}

/** Writes a whole file or none of it, making its folder if need be. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const existing = await lstat(path).catch(() => undefined);
    // A link, a pipe or a device has to be written to, not replaced.
    await (existing?.isFile() === false ? writeFile(path, text) : replaceFile(path, text));
  } catch (error) {
    throw new Failure('unwritable-file', `${path} cannot be written: ${reasonOf(error)}`);
  }
}

async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
