import { describe, expect, test } from 'vitest';
import manual from '../../docs/rules.md?raw';
import type { RuleText } from '../stage/rulebook.ts';
import { type Language, LANGUAGES } from '../stage/words.ts';
import { loadView, VIEWS } from './index.ts';
import { loadRulebook } from './rulebook.ts';

const FOR_ALL_GAMES = ['A1', 'A2', 'A4', 'A6'];

/** The rules under a heading of docs/rules.md, each with the indented lines that go on with it. */
function rulesUnder(heading: string): [number: string, text: string][] {
  const section = manual.split(/^## /m).find((each) => each.startsWith(`${heading}\n`))!;
  const rules = section.matchAll(/^- \*\*([A-Z]\d+)(.*(?:\n+ {2}.*)*)/gm);
  return Array.from(rules, ([, number, text]) => [number!, text!]);
}

/** The numbers written in digits, but for those of rules, as English writes them. */
function figuresIn(text: string, language: Language): string[] {
  const figure = language === 'en' ? /\d+(?:\.\d+|[⁰¹²³⁴-⁹]+)?/g : /\d+(?:,\d+|[⁰¹²³⁴-⁹]+)?/g;
  const found = text.replaceAll(/\b[A-Z]\d+\b/g, '').match(figure) ?? [];
  return found.map((each) => each.replace(',', '.'));
}

const linesOf = ({ lines, table = [] }: RuleText): string[] => [
  ...lines,
  ...table.map((row) => row.join(' ')),
];

const marksIn = (text: string): string[] => ['†', '‡'].filter((mark) => text.includes(mark));

describe.each(VIEWS)('the numbered rules of $name', async (listing) => {
  const rulebook = await loadRulebook(listing.id);
  const common = rulesUnder('All games').filter(([number]) => FOR_ALL_GAMES.includes(number));
  const documented = [...rulesUnder(listing.name), ...common];

  test('are those of docs/rules.md, in its order', () => {
    expect(Object.keys(rulebook)).toEqual(documented.map(([number]) => number));
  });

  test.each(documented)('%s has its figures and marks, in every language', (number, text) => {
    const rule = rulebook[number]!;
    const byLine = (language: Language): string[][] =>
      linesOf(rule[language]).map((line) => [...marksIn(line), ...figuresIn(line, language)]);
    const expected = new Set([...marksIn(text), ...figuresIn(text, 'en')]);
    // The manual gives U2's levels as a range, and the table lists them.
    if (number === 'U2') expected.add('2');
    expect(new Set(byLine('en').flat())).toEqual(expected);
    for (const language of LANGUAGES) {
      expect(byLine(language), language).toEqual(byLine('en'));
      expect(rule[language].title).not.toBe('');
    }
  });

  test('have the rule that each planted fault breaks', async () => {
    const { faults } = await (await loadView(listing)).game.load.faults!();
    expect(faults.filter(({ rule }) => !(rule in rulebook))).toEqual([]);
  });
});

test('L7: each pill has the points, the effect’s figures and the weight of its row in the manual', async () => {
  const [, text] = rulesUnder('Lumbricina').find(([number]) => number === 'L7')!;
  const rows = text.split('\n').filter((line) => /^ +\| `/.test(line));
  const table = (await loadRulebook('lumbricina')).L7!.en.table!.slice(1);
  expect(rows).toHaveLength(8);
  expect(table.map((row) => figuresIn(row.join(' '), 'en'))).toEqual(
    rows.map((row) => figuresIn(row, 'en')),
  );
});
