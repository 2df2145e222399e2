import { RecuadroError } from '../../../../engine/errors.ts';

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
