// Browsers and Node both have it, but this layer compiles without the types of either.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

const SAMPLE_BYTES = 1024;

/** A file's text, whether it is UTF-8, UTF-16 or Latin-1, with or without a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  const marked = unicodeOf(bytes);
  if (marked) return decodeAs(marked, bytes, false)!;
  // UTF-8 goes before what XML declares: an editor that converts a file leaves that line alone.
  return (
    decodeAs('utf-8', bytes, true) ??
    decodeAs(declaredIn(bytes), bytes, true) ??
    decodeAs('windows-1252', bytes, false)!
  );
}

/** False where `decode` can only guess at what is not ASCII, or has to replace some of it. */
export function isUnicode(bytes: Uint8Array): boolean {
  return decodeAs(unicodeOf(bytes) ?? 'utf-8', bytes, true) !== undefined;
}

/**
 * For a stream that cannot be waited for: UTF-8, unless its opening shows UTF-16. Call the result
 * with each piece, the opening included, and with nothing at the end.
 */
export function streamDecoder(opening: Uint8Array): (piece?: Uint8Array) => string {
  const decoder = new TextDecoder(unicodeOf(opening) ?? 'utf-8', { fatal: false });
  return (piece) => decoder.decode(piece, { stream: piece !== undefined });
}

function unicodeOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Boards are ASCII, so in UTF-16 many bytes are zero, nearly all on the same side of their pair.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= sample.length / 32 + 1) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

function declaredIn(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  const declared = /<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start);
  return declared?.[1] ?? 'windows-1252';
}

/** Nothing if the encoding is unknown or, when `fatal`, does not fit the bytes. */
function decodeAs(encoding: string, bytes: Uint8Array, fatal: boolean): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal });
    // Unless it streams, Node reads Windows' quotes and dashes as control characters.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
