import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../lib/run.mjs';

const pagesIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

const proseOf = (page: string): string =>
  readFileSync(join(ROOT, page), 'utf8').replaceAll(/^ *```.*?^ *```/gms, '');

/** Those of links and pictures that stay within the project. */
function targetsIn(page: string): string[] {
  const links = proseOf(page).matchAll(/\]\(([^)\s]+)\)/g);
  return Array.from(links, ([, target]) => decodeURI(target!)).filter(
    (target) => !/^[a-z]+:/.test(target),
  );
}

/** As GitHub makes them from the headings. */
function anchorsIn(page: string): string[] {
  const headings = proseOf(page).matchAll(/^#+ (.*)/gm);
  return Array.from(headings, ([, heading]) =>
    heading!
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{Nd} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page: string, target: string): boolean {
  const [path, anchor] = target.split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, file)) && (!anchor || anchorsIn(file).includes(anchor));
}

test.each([...pagesIn('.'), ...pagesIn('docs')])('the links of %s lead somewhere', (page) => {
  expect(targetsIn(page).filter((target) => !leadsSomewhere(page, target))).toEqual([]);
});

test('the pages that the code names exist', () => {
  const named = ['src', 'e2e', 'bench', 'scripts', 'examples'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(tsx?|mjs|py)$/.test(path))
      .flatMap(
        (path) => readFileSync(join(ROOT, folder, path), 'utf8').match(/docs\/[\w.-]+\.md/g) ?? [],
      ),
  );
  expect(named).toContain('docs/rules.md');
  expect(named.filter((page) => !existsSync(join(ROOT, page)))).toEqual([]);
});

test('the index lists every page of the manual', () => {
  const listed = ['README.md', ...targetsIn('docs/README.md')].map((name) => join('docs', name));
  expect(listed).toEqual(expect.arrayContaining(pagesIn('docs')));
});

test.each([
  ['classroom.md', 'classroom.es.md'],
  ['check.md', 'check.es.md'],
])('%s and %s have the same outline', (english, spanish) => {
  const outlineOf = (name: string) => proseOf(join('docs', name)).match(/^(#+|-|\d+\.|\|) /gm);
  expect(outlineOf(spanish)).toEqual(outlineOf(english));
});
