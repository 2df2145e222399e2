// docs/rules.md has a copy of the rules that the arcade shows.
// `npx vitest run scripts/docs --update` writes it anew, under the headings that the page has.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import type { Rulebook, RuleText } from '../../src/stage/rulebook.ts';
import { VIEWS } from '../../src/views/index.ts';
import { loadRulebook } from '../../src/views/rulebook.ts';
import { ROOT } from '../lib/run.mjs';

const PAGE = join(ROOT, 'docs/rules.md');
/** From a rule's heading to the next heading. */
const RULE = /^### ([A-Z]+\d+)\b.*\n(?:(?!#).*\n)*/gm;

const page = readFileSync(PAGE, 'utf8');
const numbersIn = (text: string): string[] =>
  Array.from(text.matchAll(RULE), ([, number]) => number!);

const tableRow = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`;

function asMarkdown(number: string, { title, lines, table = [] }: RuleText): string {
  const [head, ...body] = table;
  const rows = head ? [head, head.map(() => '-'), ...body] : [];
  const list = lines.map((line) => `- ${line}\n`).join('');
  return `### ${number} ${title}\n\n${list}\n${rows.map(tableRow).join('')}\n`;
}

test('each rule that the arcade shows is in docs/rules.md, word for word', async () => {
  const books = await Promise.all(VIEWS.map(({ id }) => loadRulebook(id)));
  const shown: Rulebook = Object.assign({}, ...books);
  expect(numbersIn(page)).toEqual(expect.arrayContaining(Object.keys(shown)));

  const copied = page.replaceAll(RULE, (written, number: string) =>
    shown[number] ? asMarkdown(number, shown[number].en) : written,
  );
  await expect(await format(copied, { parser: 'markdown' })).toMatchFileSnapshot(PAGE);
});

test.each(VIEWS)('$name has the same rules in both, in the same order', async ({ id, name }) => {
  const section = page.split(/^## /m).find((each) => each.startsWith(`${name}\n`)) ?? '';
  const own = Object.keys(await loadRulebook(id)).filter((number) => !/^A\d/.test(number));
  expect(numbersIn(section)).toEqual(own);
});

test('every rule has a test that carries its number', () => {
  const tests = ['src', 'e2e'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(test|spec)\.ts$/.test(path))
      .map((path) => readFileSync(join(ROOT, folder, path), 'utf8')),
  );
  // A title begins with its rules, as in 'L3, L4: …'.
  const titles = tests.join('\n').match(/\(\s*['`](?:[A-Z]+\d+\b[, ]*(?:and )?)+/g) ?? [];
  const tested = new Set(titles.join(' ').match(/[A-Z]+\d+/g));
  expect(numbersIn(page).filter((number) => !tested.has(number))).toEqual([]);
});
