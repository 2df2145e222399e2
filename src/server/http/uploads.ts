import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { busy, Refusal } from './refusal.ts';

const MAX_HELD_BYTES = 24 * 1024 * 1024;
/** A sender that is cut off sees a broken connection and not our answer, so most are heard out. */
const TIMES_THE_LIMIT_HEARD = 10;

interface Upload {
  readonly began: number;
  /** One buffer, since a list of chunks of one byte each would weigh far more than its bytes. */
  buffer: Uint8Array;
  readonly refuse: (refusal: Refusal) => void;
}

/** Reads request bodies. Those still arriving share a fixed amount of memory. */
export class Uploads {
  readonly #arriving = new Set<Upload>();
  #heldBytes = 0;

  /** The body as it came. Refuses with 413 if it is too large, or 503 if its memory is needed. */
  async read(request: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
    const isHopeless = (bytes: number): boolean => bytes > maxBytes * TIMES_THE_LIMIT_HEARD;
    const tooLarge = (): Refusal =>
      new Refusal(413, 'too-large', `The body is larger than ${maxBytes} bytes`);
    if (isHopeless(Number(request.headers['content-length']))) throw tooLarge();

    const stop = new AbortController();
    const upload: Upload = {
      began: performance.now(),
      buffer: new Uint8Array(),
      refuse: (refusal) => stop.abort(refusal),
    };
    let size = 0;
    const onData = (chunk: Buffer): void => {
      const offset = size;
      size += chunk.length;
      if (isHopeless(size)) upload.refuse(tooLarge());
      if (size > maxBytes) this.#release(upload);
      else if (!stop.signal.aborted) this.#write(upload, chunk, offset, maxBytes);
    };
    try {
      await finished(request.on('data', onData), { signal: stop.signal });
      if (size > maxBytes) throw tooLarge();
      stop.signal.throwIfAborted();
      return upload.buffer.slice(0, size);
    } catch (error) {
      throw stop.signal.reason ?? error;
    } finally {
      request.off('data', onData);
      this.#release(upload);
    }
  }

  #write(upload: Upload, chunk: Buffer, offset: number, maxBytes: number): void {
    const { buffer } = upload;
    const needed = offset + chunk.length;
    if (needed > buffer.length) {
      upload.buffer = new Uint8Array(Math.min(Math.max(needed, 2 * buffer.length), maxBytes));
      upload.buffer.set(buffer);
      this.#heldBytes += upload.buffer.length - buffer.length;
      this.#arriving.add(upload);
    }
    upload.buffer.set(chunk, offset);
    while (this.#heldBytes > MAX_HELD_BYTES) this.#refuseCostliest();
  }

  /** By bytes held times time taken: an honest score is small or quick, whatever its address. */
  #refuseCostliest(): void {
    const now = performance.now();
    const costOf = ({ buffer, began }: Upload): number => buffer.length * (now - began);
    const costliest = [...this.#arriving].reduce((a, b) => (costOf(b) > costOf(a) ? b : a));
    this.#release(costliest);
    costliest.refuse(busy('Too many large uploads are under way'));
  }

  #release(upload: Upload): void {
    if (!this.#arriving.delete(upload)) return;
    this.#heldBytes -= upload.buffer.length;
    upload.buffer = new Uint8Array();
  }
}
