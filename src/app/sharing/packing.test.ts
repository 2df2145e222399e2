import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from './packing.ts';
import { refusalOf, sample } from './testing.ts';

const MB = 1024 * 1024;
const SEEDED = { seed: 1, numRuns: 300 };
const packed = pack(sample('replay-1.replay.json'));
const refusal = (text: string) => refusalOf(() => unpack(text));

/** Any bytes under a head that is right, made without the code under test. */
function sealed(bytes: Uint8Array) {
  const data = Buffer.from(bytes).toString('base64url');
  return `1.${data.length}.${crc32(data).toString(16).padStart(8, '0')}.${data}`;
}

test('any text comes back as it went, through an address', () => {
  const property = fc.property(fc.string({ unit: 'binary', size: 'large' }), (text) => {
    expect(pack(text)).toMatch(/^[\w.-]+$/);
    expect(unpack(pack(text))).toBe(text);
  });
  fc.assert(property, SEEDED);
});

test('zlib reads what is packed and packs what is read, with the same CRC-32', () => {
  const text = Array.from({ length: 30_000 }, (_, i) => `ñ${(i * i) % 9973}`).join();
  expect(unpack(sealed(deflateRawSync(text)))).toBe(text);
  const bytes = Buffer.from(pack(text).split('.')[3]!, 'base64url');
  expect(inflateRawSync(bytes).toString()).toBe(text);
  expect(pack(text)).toBe(sealed(bytes));
});

test('a link cut anywhere is said to be cut short', () => {
  const refusals = Array.from(packed, (_, length) => refusal(packed.slice(0, length)));
  expect(new Set(refusals)).toEqual(new Set(['link-cut-short']));
});

test('no change of one character passes, and in the data it is called an alteration', () => {
  const dataStarts = packed.lastIndexOf('.') + 1;
  for (let at = 0; at < packed.length; at++) {
    for (const other of '09Az_-. %ñ'.replace(packed[at]!, '')) {
      const code = refusal(packed.slice(0, at) + other + packed.slice(at + 1));
      expect(code).toMatch(at >= dataStarts ? /^link-altered$/ : /^link-|^newer-version$/);
    }
  }
  expect(refusal(`${packed}A`)).toBe('link-altered');
});

test('a newer link is known by its version alone', () => {
  expect(refusal('2.whatever follows')).toBe('newer-version');
});

test('5 MB are unpacked and a byte more is refused, never cut; so is a bomb', () => {
  const zeros = (size: number) => sealed(deflateRawSync(Buffer.alloc(size, '0')));
  expect(unpack(zeros(5 * MB))).toHaveLength(5 * MB);
  expect(refusal(zeros(5 * MB + 1))).toBe('link-too-large');
  expect(refusal(zeros(100 * MB))).toBe('link-too-large');
  expect(refusal(sealed(new Uint8Array(MB)))).toBe('link-too-large');
});

test('a right checksum does not excuse data that stops short, or is no text', () => {
  const whole = deflateRawSync(sample('replay-1.replay.json'));
  expect(refusal(sealed(whole.subarray(0, -10)))).toBe('link-altered');
  expect(refusal(sealed(deflateRawSync(Uint8Array.of(0xff, 0xfe))))).toBe('link-altered');
});

test('noise is refused by name, and under a right checksum it throws nothing else', () => {
  const noise = fc.stringMatching(/^[0-9a-f.]{0,20}.{0,40}$/);
  fc.assert(
    fc.property(noise, (text) => refusal(text) !== undefined),
    SEEDED,
  );
  fc.assert(
    fc.property(fc.uint8Array({ size: 'large' }), (bytes) => {
      expect([undefined, 'link-altered']).toContain(refusal(sealed(bytes)));
    }),
    SEEDED,
  );
});
