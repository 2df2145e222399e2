import { RecuadroError } from '../../../../engine/errors.ts';

const STARTS_AS_PAGE = /^\s*<(?:!doctype html|html|head|body|meta|pre|code|div|p|br|h\d|table)\b/i;
const ROW_WITH_MARKUP = /^[-_ #@+$*.]{0,200}(?:&nbsp;|#<br\b)/im;

const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};
const LAST_CODE_POINT = 0x10_ffff;

/** Removes what editors leave at the ends and in between, and makes every line end a `\n`. */
export function tidy(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\u001a') end--;
  const body = text.slice(0, end).replaceAll('\0', '');
  // A stray zero byte is damage, and should not cost a whole collection. Many are another format.
  if (end - body.length > 1 + end / 100) {
    const message = 'This is not a text file in UTF-8, UTF-16 or Latin-1';
    throw new RecuadroError('invalid-file', message, { reason: 'not-text' });
  }
  const lines = body.replaceAll(/\r?\r\n|[\r\u0085\u2028\u2029]/g, '\n');
  return lines.replaceAll(/[\ufeff\u200b\u2060\f]/g, '');
}

/** The text of a saved web page, or of a piece of its source. Any other text stays as it is. */
export function withoutMarkup(text: string): string {
  if (!STARTS_AS_PAGE.test(text) && !ROW_WITH_MARKUP.test(text)) return text;
  return text
    .replaceAll(/<br\b[^<>]*>[ \t]*\n?/gi, '\n')
    .replaceAll(/<\/(?:pre|p|div|h\d|title|tr|li)>/gi, '\n')
    .replaceAll(/<[a-z/!][^<>]*>/gi, '')
    .replaceAll(/&(#x[\da-f]{1,6}|#\d{1,7}|[a-z]{2,4});/gi, (whole, name: string) => {
      if (!name.startsWith('#')) return ENTITIES[name.toLowerCase()] ?? whole;
      const code = Number(`0${name.slice(1)}`);
      return code >= 32 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
    });
}
