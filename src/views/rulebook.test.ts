import { describe, expect, test } from 'vitest';
import type { RuleText } from '../stage/rulebook.ts';
import { type Language, LANGUAGES } from '../stage/words.ts';
import { loadView, VIEWS } from './index.ts';
import { loadRulebook } from './rulebook.ts';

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

  test.each(Object.entries(rulebook))(
    '%s has the same figures and marks in every language',
    (_, rule) => {
      const byLine = (language: Language): string[][] =>
        linesOf(rule[language]).map((line) => [...marksIn(line), ...figuresIn(line, language)]);
      for (const language of LANGUAGES) {
        expect(byLine(language), language).toEqual(byLine('en'));
        expect(rule[language].title).not.toBe('');
      }
    },
  );

  test('have the rule that each planted fault breaks', async () => {
    const { faults } = await (await loadView(listing)).game.load.faults!();
    expect(faults.filter(({ rule }) => !(rule in rulebook))).toEqual([]);
  });
});
