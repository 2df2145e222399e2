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
