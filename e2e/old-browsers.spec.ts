import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { readBuild } from './support/hosts.ts';
import { expect, test } from './support/test.ts';

const OLDEST = 'Chrome 111, Edge 111, Firefox 125, Safari 16.4';

const OLD_BROWSERS = [
  {
    name: 'Firefox 124',
    locale: 'es-ES',
    lang: 'es',
    sentence: `Recuadro necesita un navegador más reciente: ${OLDEST} o posterior.`,
    imitate: () => Reflect.deleteProperty(Intl, 'Segmenter'),
  },
  {
    name: 'Chrome 110',
    locale: 'ca-ES',
    lang: 'ca',
    sentence: `Recuadro necessita un navegador més recent: ${OLDEST} o posterior.`,
    imitate: () => (CSS.supports = (...query: string[]) => !query.join().includes('color-mix')),
  },
  {
    name: 'Safari 16.3',
    locale: 'de-DE',
    lang: 'en',
    sentence: `Recuadro needs a newer browser: ${OLDEST} or later.`,
    imitate: () => {
      const refuse = (Real: RegExpConstructor, [source, flags]: string[]) => {
        if (String(source).includes('(?<=')) throw new SyntaxError('Invalid group specifier name');
        return new Real(source!, flags);
      };
      window.RegExp = new Proxy(RegExp, {
        construct: refuse,
        apply: (Real, _, args) => refuse(Real, args),
      });
    },
  },
];

for (const { name, locale, lang, sentence, imitate } of OLD_BROWSERS) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`${name} gets a sentence in place of the arcade`, async ({ page }) => {
      await page.addInitScript(imitate);
      await page.goto('#/zapador', { waitUntil: 'networkidle' });
      await expect(page.locator('body')).toHaveText(sentence, { useInnerText: true });
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
    });
  });
}

test('a browser that cannot parse the modules gets the sentence too', async ({ page, faults }) => {
  const html = readBuild().get('index.html')!.toString();
  const [, module] = /<script type="module"[^>]* src="\.\/([^"]+)"/.exec(html)!;
  await page.route(`**/${module}`, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax of the future' }),
  );
  await page.addInitScript(() => Reflect.deleteProperty(window, 'CSS'));
  await page.goto('./');
  await expect(page.getByRole('main')).toContainText('Recuadro needs a newer browser');
  expect(faults.splice(0)).toEqual([expect.stringContaining('Unexpected token')]);

  const [, plain] = /<script defer src="\.\/([^"]+)"/.exec(html)!;
  expect(() => parse(readBuild().get(plain!)!.toString(), { ecmaVersion: 5 })).not.toThrow();
});

test('both READMEs name the same oldest browsers', () => {
  for (const name of ['README.md', 'README.es.md']) {
    expect(readFileSync(new URL(`../${name}`, import.meta.url), 'utf8')).toContain(OLDEST);
  }
});
