import { decode, isUnicode } from '../../../../engine/decode.ts';
import { tidy, withoutMarkup } from './clean.ts';
import { levelsOf } from './level.ts';
import { checkFileSize, createAllowance } from './limits.ts';
import { isSlc, readSlc } from './slc.ts';
import { readSok } from './sok.ts';
import type { Collection, OnProgress, Problem, Reading } from './types.ts';

/**
 * Reads a collection in any of the formats, which it tells by content. A bad level is reported and
 * the others load. Only a file that is past a limit, or is not text, throws a `RecuadroError`.
 */
export function readCollection(
  file: Uint8Array | string,
  onProgress: OnProgress = () => {},
): Reading {
  checkFileSize(file.length);
  const text = tidy(typeof file === 'string' ? file : decode(file));
  const spend = createAllowance();
  const contents = isSlc(text)
    ? readSlc(text)
    : readSok(withoutMarkup(text), spend, (share) => onProgress(share / 2));
  if ('code' in contents) return { title: '', levels: [], problems: [contents] };

  const { title, entries } = contents;
  const problems: Problem[] = entries.length === 0 ? [{ line: 1, code: 'no-levels' }] : [];
  const levels = levelsOf(
    entries,
    spend,
    (problem) => problems.push(problem),
    (share) => onProgress((1 + share) / 2),
  );
  const reading = { title, levels, problems };
  const isDoubtful = typeof file !== 'string' && !hasAsciiNames(reading) && !isUnicode(file);
  return isDoubtful ? { ...reading, titlesMayBeWrong: true } : reading;
}

function hasAsciiNames({ title, levels }: Collection): boolean {
  const names = [title, ...levels.flatMap((level) => [level.title, level.author])];
  return names.every((name) => /^\p{ASCII}*$/u.test(name));
}
