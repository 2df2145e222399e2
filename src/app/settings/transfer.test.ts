import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseExport } from './transfer.ts';

const SAMPLE = readFileSync(new URL('../../../e2e/samples/export-1.json', import.meta.url), 'utf8');
const sample = JSON.parse(SAMPLE);

const changed = (change: object) => JSON.stringify({ ...sample, ...change });
const entryOf = (kind: string) => sample.entries.find(([key]: [string]) => key.startsWith(kind));
const [runKey, record] = entryOf('run/');
const [replayKey, replay] = entryOf('replay/');

test('an export is read whole, with a byte-order mark or without', () => {
  const { kind: _kind, version: _version, ...data } = sample;
  expect(parseExport(SAMPLE)).toEqual(data);
  expect(parseExport(`\ufeff${SAMPLE}`)).toEqual(data);
});

test.each([
  ['is empty', '', 'invalid-file'],
  ['is cut short', SAMPLE.slice(0, -20), 'invalid-file'],
  ['is a replay', JSON.stringify(replay), 'invalid-file'],
  ['has a setting out of range', changed({ settings: { volume: 11 } }), 'invalid-file'],
  ['has an entry of no known kind', changed({ entries: [['other/a', 1]] }), 'invalid-file'],
  [
    'has a run without a score',
    changed({ entries: [[runKey, { ...record, score: null }]] }),
    'invalid-file',
  ],
  [
    'files a run under another name',
    changed({ entries: [[`${runKey}x`, record]] }),
    'invalid-file',
  ],
  [
    'would write outside what is set aside',
    changed({ aside: [['settings', '{}']] }),
    'invalid-file',
  ],
  [
    'has a broken replay',
    changed({ entries: [[replayKey, { ...replay, tick: -1 }]] }),
    'replay-malformed',
  ],
  ['is from a newer version', changed({ version: 2, entries: 'anything' }), 'newer-version'],
  [
    'has a newer replay',
    changed({ entries: [[replayKey, { ...replay, format: 2 }]] }),
    'newer-version',
  ],
])('a file that %s is refused', (_, text, code) => {
  expect(() => parseExport(text)).toThrow(expect.objectContaining({ code }));
});
