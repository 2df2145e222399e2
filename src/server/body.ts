import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal.ts';

/** A sender that is cut off sees a broken connection and not our answer, so most are heard out. */
const TIMES_THE_LIMIT_HEARD = 10;

/** A request's body as it came, in memory of its own, or a refusal with 413. */
export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  const isHopeless = (bytes: number): boolean => bytes > maxBytes * TIMES_THE_LIMIT_HEARD;
  const tooLarge = (): Refusal =>
    new Refusal(413, 'too-large', `The body is larger than ${maxBytes} bytes`);
  if (isHopeless(Number(request.headers['content-length']))) throw tooLarge();

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
    if (isHopeless(size)) break;
  }
  if (size > maxBytes) throw tooLarge();
  return new Uint8Array(Buffer.concat(chunks));
}
