import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RecuadroError } from '../../../../engine/errors.ts';
import { notation } from '../../rules/board.ts';
import { readCollection } from './read.ts';
import { BENT, boardsIn, ROOMY, SMALL } from './testing.ts';
import { writeSok } from './write.ts';

const TEXT = `Collection: Año
Author: Iñaki

Señal

${BENT.join('\n')}

Solution
2R

; Más
${ROOMY.join('\n')}
`;

const XML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "http://example.invalid/SokobanLev.dtd">
<SokobanLevels>
  <Title>Año</Title>
  <LevelCollection Copyright="Iñaki">
    <Level Id="Señal">
      ${BENT.map((row) => `<L>${row}</L>`).join('\n')}
    </Level>
    <Level Id="Más">${ROOMY.map((row) => `<L>${row}</L>`).join('')}</Level>
  </LevelCollection>
</SokobanLevels>
`;

const expected = (solutions: string[]) => ({
  title: 'Año',
  levels: [
    { title: 'Señal', author: 'Iñaki', board: BENT, solutions },
    { title: 'Más', author: 'Iñaki', board: ROOMY, solutions: [] },
  ],
  problems: [],
});

const errorWith = (code: string, facts = {}) =>
  expect.objectContaining({ code, facts: expect.objectContaining(facts) });

describe.each([
  ['text', TEXT, expected(['RR'])],
  ['XML', XML, expected([])],
])('%s saved again reads the same', (_, file, reading) => {
  const savings: Record<string, (text: string) => string | Uint8Array> = {
    'UTF-8': (text) => Buffer.from(text),
    'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
    'Latin-1': (text) => Buffer.from(text, 'latin1'),
    'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
    'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
    'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'CRLF converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
    CR: (text) => text.replaceAll('\n', '\r'),
    'trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
    'no last line end': (text) => text.trimEnd(),
    'blank lines above': (text) => `\n \n${text}`,
    'a title above': (text) => `My levels\n\n${text}`,
    'a stray zero byte': (text) => text.replace('Añ', 'A\0ñ'),
    'the end mark of DOS': (text) => `${text}\u001a`,
  };
  test.each(Object.entries(savings))('%s', (name, save) => {
    const doubt = name === 'Latin-1' ? { titlesMayBeWrong: true } : {};
    expect(readCollection(save(file))).toEqual({ ...reading, ...doubt });
  });
});

test("Windows' quotes, and the encoding that XML declares, are read rightly", () => {
  const quoted = Buffer.from(`\u0093A\u0094\n${SMALL.join('\n')}`, 'latin1');
  expect(readCollection(quoted).levels[0]!.title).toBe('“A”');
  const polish = Buffer.from(XML.replace('8859-1', '8859-2').replace('Año', '£ód¼'), 'latin1');
  expect(readCollection(polish).title).toBe('Łódź');
});

test.each([
  ['UTF-8 with a stray byte', 'Title: Caf\xc3\xa9\nComment: \xc3 ', true],
  ['marked UTF-8 with a stray byte', 'Title: Caf\xe9', true, '\xef\xbb\xbf'],
  ['Shift-JIS', 'Author: \x91\x71\x8c\xc9', true],
  ['Latin-1 with plain titles', 'Title: One\nComment: caf\xe9', undefined],
])('whether the titles of %s may be wrong', (_, notes, mayBeWrong, mark = '') => {
  const file = Buffer.from(`${mark}${SMALL.join('\n')}\n${notes}`, 'latin1');
  expect(readCollection(file).titlesMayBeWrong).toBe(mayBeWrong);
});

describe('XML', () => {
  test('a bad level is reported with its line, and the others load', () => {
    expect(readCollection(`\n${XML.replace('#@$ .#', '#@$?.#')}`)).toMatchObject({
      levels: [{ title: 'Más' }],
      problems: [{ line: 10, code: 'unknown-symbol' }],
    });
  });

  test('a file cut short is reported where it ends', () => {
    const { levels, problems } = readCollection(XML.slice(0, XML.indexOf('<L>######')));
    expect([levels, problems]).toEqual([[], [{ line: 9, code: 'bad-xml' }]]);
  });

  test('a bare ampersand is text, and entities that the file defines are not expanded', () => {
    const file = XML.replace(/SYSTEM ".*"/, '[<!ENTITY a "aaaa">]').replace(
      'Año',
      'A & B &lt; &a;',
    );
    expect(readCollection(file).title).toBe('A & B < &a;');
  });
});

describe('limits', () => {
  test('20,000 levels load, and one more is refused', () => {
    const level = '5#|#@$.#|5#\n\n';
    expect(boardsIn(level.repeat(20_000))).toHaveLength(20_000);
    const xml = `<?xml version="1.0"?><SokobanLevels>${'<Level/>'.repeat(20_001)}</SokobanLevels>`;
    for (const file of [level.repeat(20_001), xml]) {
      expect(() => readCollection(file)).toThrow(errorWith('too-many-levels', { limit: 20_000 }));
    }
  });

  test('a file of 10 MB loads, and one byte more is refused', () => {
    const file = SMALL.join('\n').padEnd(10 * 1024 * 1024);
    expect(boardsIn(file)).toEqual([SMALL]);
    expect(() => readCollection(Buffer.from(`${file} `))).toThrow(errorWith('file-too-large'));
  });

  test('a small file that unpacks to a huge one is refused', () => {
    const file = `5#|#@$.#|5#\n${'\nSolution\n999999u\n'.repeat(50)}`;
    expect(() => readCollection(file)).toThrow(errorWith('file-too-large', { reason: 'unpacked' }));
  });

  test('a picture is refused as no text', () => {
    const png = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d, 0x49);
    expect(() => readCollection(png)).toThrow(errorWith('invalid-file', { reason: 'not-text' }));
  });
});

const SPLINTERS = [
  '\n',
  '\n\n',
  ...'#@+$*.pbBx-_ |()>;:<&"lurdR\t\0'.split(''),
  '3',
  '99999',
  'Title: ',
  'Comment:',
  'Comment-End:',
  '<L>',
  '</L>',
  '<br>',
  '::',
  '😀',
];
const splinters = fc.array(fc.constantFrom(...SPLINTERS), { maxLength: 4 }).map((s) => s.join(''));

test('a damaged file gives playable levels and problems, or our own error; and exports equal', () => {
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(3), put: splinters });
  const files = fc.constantFrom(TEXT, XML, '2-4#|3#2-#|#@$-.#|6#\nR2(lr)R', '#@$.#\n\n*@$.*');
  let loaded = 0;
  const property = fc.property(files, fc.array(edit, { maxLength: 5 }), (sound, edits) => {
    let file: string = sound;
    for (const { at, cut, put } of edits) {
      const place = at % (file.length + 1);
      file = file.slice(0, place) + put + file.slice(place + cut);
    }
    let reading;
    try {
      reading = readCollection(Buffer.from(file));
    } catch (error) {
      if (error instanceof RecuadroError) return;
      throw error;
    }
    const { title, levels, problems } = reading;
    expect(levels.length + problems.length).toBeGreaterThan(0);
    for (const { line } of problems) expect(line).toBeLessThanOrEqual(file.split('\n').length);
    for (const { board } of levels) notation.parse(board.join('\n'));
    expect(readCollection(writeSok(reading))).toMatchObject({ title, levels });
    loaded += levels.length;
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
  expect(loaded).toBeGreaterThan(1000);
});

describe('export', () => {
  test('writes plain .sok', () => {
    const levels = [{ title: 'One', author: 'Ana', board: BENT, solutions: ['RlrR'] }];
    const lines = [...BENT, 'Title: One', 'Author: Ana', '', 'Solution 4/2', 'RlrR', ''];
    expect(writeSok({ title: 'Set', levels })).toBe(
      [':: Sokoban levels', 'Collection: Set', '', ...lines].join('\n'),
    );
  });

  test('reads back equal whatever the titles hold', () => {
    const tricky = [
      '',
      ' ',
      '#####',
      'lurd',
      ':: a',
      'Comment:',
      'a\nTitle: b',
      '<br>',
      '\ud800',
      '"a"',
    ];
    const text = fc.oneof(fc.constantFrom(...tricky), splinters, fc.string({ unit: 'binary' }));
    const puzzle = fc.constantFrom(
      { board: BENT, solutions: ['RR', `R${'lr'.repeat(80)}R`, 'RR'] },
      { board: SMALL, solutions: ['R'] },
      { board: ['@$.'], solutions: [] },
      { board: ['*****', '*@$.*', '*****', '', '  x'], solutions: [] },
    );
    const level = fc
      .tuple(text, text, puzzle)
      .map(([title, author, rest]) => ({ title, author, ...rest }));
    const collections = fc.record({ title: text, levels: fc.array(level, { maxLength: 4 }) });
    const property = fc.property(collections, ({ title, levels }) => {
      const read = readCollection(Buffer.from(writeSok({ title, levels })));
      expect([read.title, read.levels]).toEqual([title, levels]);
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});
