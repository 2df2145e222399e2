import { deflateSync, Inflate, strToU8 } from 'fflate';
import { RecuadroError } from '../../engine/errors.ts';
import { MAX_REPLAY_BYTES } from '../../engine/limits.ts';

// Text, packed for an address: `<version>.<length of data>.<CRC-32 of data>.<data>`, where the
// data is raw deflate in base64url. The length tells a link that was cut from one that was edited.

const VERSION = 1;
/** Firefox takes no longer address. */
export const MAX_LINK_LENGTH = 1_000_000;
/** Deflate grows at most a thousandfold, so a bomb is caught within 1 MB of the limit. */
const BYTES_AT_A_TIME = 1024;

const PACKED = /^\d+\.(\d+)\.([0-9a-f]{8})\.(.*)$/s;
const CUT_IN_ITS_HEAD = /^(\d+(\.(\d+(\.[0-9a-f]{0,8})?)?)?)?$/;
const CRC_POLYNOMIAL = 0xedb8_8320;

/** fflate keeps its own to itself, and checks none. */
function crc32(text: string): string {
  let crc = ~0;
  for (const byte of strToU8(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, '0');
}

export function pack(text: string): string {
  const bytes = deflateSync(strToU8(text), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return [VERSION, data.length, crc32(data), data].join('.');
}

export function unpack(packed: string): string {
  const data = checkedData(packed);
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    return inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (error) {
    throw error instanceof RecuadroError ? error : altered();
  }
}

function checkedData(packed: string): string {
  const version = Number(/^\d+(?=\.)/.exec(packed)?.[0]);
  if (version > VERSION) throw new RecuadroError('newer-version', 'The link is of a newer format');
  if (packed.length > MAX_LINK_LENGTH) throw linkTooLarge();
  if (CUT_IN_ITS_HEAD.test(packed)) throw cutShort();
  const [, length, checksum, data] = PACKED.exec(packed) ?? [];
  if (data === undefined || version !== VERSION) throw altered();
  if (data.length < Number(length)) throw cutShort();
  if (String(data.length) !== length || crc32(data) !== checksum) throw altered();
  return data;
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let text = '';
  let size = 0;
  const inflater = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > MAX_REPLAY_BYTES) throw linkTooLarge();
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < bytes.length; start += BYTES_AT_A_TIME) {
    const end = start + BYTES_AT_A_TIME;
    inflater.push(bytes.subarray(start, end), end >= bytes.length);
  }
  return text;
}

export function linkTooLarge(): RecuadroError {
  return new RecuadroError('link-too-large', 'The link holds more than a link may');
}

export function altered(): RecuadroError {
  return new RecuadroError('link-altered', 'The link has been altered');
}

function cutShort(): RecuadroError {
  return new RecuadroError('link-cut-short', 'The link is cut short');
}
