import { createReadStream } from 'node:fs';
import { lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { RecuadroError } from '../engine/errors.ts';
import { MAX_FILE_BYTES } from '../engine/limits.ts';
import { Failure, reasonOf } from '../server/failure.ts';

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

/** UTF-8, or the marked UTF-16 that Windows PowerShell writes with `>`. */
export async function readText(path: string, limit?: number): Promise<string> {
  const bytes = await readBytes(path, limit);
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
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
