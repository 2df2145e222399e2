import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { codeOf } from '../failure.ts';

/** Their content is empty as built, which on a static host means that there is no such service. */
const SERVICE_TAGS = /(<meta name="recuadro-(scores|rooms)" content)(?:="")?/g;
const SERVICE_ADDRESSES = { scores: 'api/v1/', rooms: 'api/v1/rooms/' };

const COMPRESSIBLE = /^text\/|json|xml|wasm/;
/** Their names change with their content. */
const HASHED_FILES = '/assets/';

const COMPRESS = {
  // The highest quality would keep the first visitor waiting.
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};

/** Our order decides, since browsers list gzip first. */
const SMALLEST_FIRST = ['br', 'gzip'] as const;

export interface AppFile {
  readonly bytes: Buffer;
  readonly type: string;
  readonly etag: string;
  readonly cacheControl: string;
  readonly compressed: Partial<Record<keyof typeof COMPRESS, Promise<Buffer>>>;
}

/**
 * The built app, by address. It is read once: so page and scripts come from one build, and no
 * request's path ever reaches the file system. With no such folder, it is empty.
 */
export async function loadAppFiles(
  folder: string,
  sharesScores: boolean,
): Promise<Map<string, AppFile>> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true }).catch((error) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });
  const files = new Map<string, AppFile>();
  for (const item of found.filter((each) => each.isFile())) {
    const path = join(item.parentPath, item.name);
    const address = `/${relative(folder, path).replaceAll(sep, '/')}`;
    const built = await readFile(path);
    const bytes = address === '/index.html' ? announceServices(built, sharesScores) : built;
    files.set(address, describeFile(address, bytes));
  }
  const page = files.get('/index.html');
  return page ? files.set('/', page) : files;
}

export async function sendAppFile(context: Context, file: AppFile): Promise<Response> {
  const headers = { 'cache-control': file.cacheControl, etag: file.etag, vary: 'accept-encoding' };
  if (context.req.header('if-none-match')?.includes(file.etag)) {
    return new Response(null, { status: 304, headers });
  }
  const encoding =
    COMPRESSIBLE.test(file.type) && SMALLEST_FIRST.find((each) => acceptsEncoding(context, each));
  const typed = { ...headers, 'content-type': file.type };
  if (!encoding) return new Response(file.bytes, { headers: typed });
  const bytes = await (file.compressed[encoding] ??= COMPRESS[encoding](file.bytes));
  return new Response(bytes, { headers: { ...typed, 'content-encoding': encoding } });
}

export function acceptsEncoding(context: Context, encoding: string): boolean {
  return accepts(context, { header: 'Accept-Encoding', supports: [encoding], default: '' }) !== '';
}

function describeFile(address: string, bytes: Buffer): AppFile {
  return {
    bytes,
    type: getMimeType(address) ?? 'application/octet-stream',
    // Weak, because it stands for every encoding of the file.
    etag: `W/"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`,
    cacheControl: address.startsWith(HASHED_FILES)
      ? 'public, max-age=31536000, immutable'
      : 'no-cache',
    compressed: {},
  };
}

function announceServices(page: Buffer, sharesScores: boolean): Buffer {
  const announce = (tag: string, opening: string, service: 'scores' | 'rooms'): string =>
    service === 'scores' && !sharesScores ? tag : `${opening}="${SERVICE_ADDRESSES[service]}"`;
  return Buffer.from(page.toString().replace(SERVICE_TAGS, announce));
}
