import type { Excerpt } from './types.ts';

export interface Line extends Excerpt {
  /**
   * A `row` can only be part of a board. A `maybe-row` is one among rows, and else a divider or a
   * title. A `remark` is the inside of a comment block, and means nothing whatever it looks like.
   */
  readonly kind: 'blank' | 'row' | 'maybe-row' | 'text' | 'remark';
}

const BOARD_SYMBOLS_ONLY = /^[-_\s#@+$*.xpPbB\d()|]+$/;

/** The lines of a text file, without the marks of quoted mail, each with what it may be. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let commentStart: number | undefined;
  for (const [index, written] of text.split('\n').entries()) {
    const unquoted = written.replace(/^[\s>]*>/, '').trimEnd();
    const kind = kindOf(unquoted);
    if (kind === 'blank' && lines.at(-1)?.kind === 'blank' && lines.at(-2)?.kind === 'blank')
      continue;
    lines.push({ line: index + 1, text: unquoted, kind });

    // Many files have one-line comments with no end, so a block is only known when it ends.
    const mark = kind === 'text' ? /^[\s;]*comments?([-_ ]?end\b|\s*:)/i.exec(unquoted) : null;
    if (!mark) continue;
    const ends = !mark[1]!.endsWith(':');
    if (ends) markRemarks(lines, commentStart ?? lines.length - 1);
    commentStart = ends ? undefined : lines.length - 1;
  }
  return isDoubleSpaced(lines)
    ? lines.filter((line, i) => line.kind !== 'blank' || !followsText(lines, i))
    : lines;
}

function kindOf(text: string): Line['kind'] {
  const trimmed = text.trimStart();
  if (trimmed === '' || /^(?:::|```|\[\/?code\]$)/i.test(trimmed)) return 'blank';
  if (!BOARD_SYMBOLS_ONLY.test(trimmed)) return trimmed.startsWith('#') ? 'maybe-row' : 'text';
  if (/^\d+$/.test(trimmed)) return 'text';
  return isSurelyRow(trimmed) ? 'row' : 'maybe-row';
}

function isSurelyRow(text: string): boolean {
  if (text.includes('|')) return /[#@+$*.x]/.test(text);
  if (!text.includes('#')) return false;
  if (!/[\da-z()]/i.test(text)) return true;
  // Titles such as `#1`, `#2.` and `## 3 ##` are made of board symbols too.
  const last = text.replaceAll(/[-_\d)]/g, '').at(-1)!;
  return '#*B'.includes(last) && !/\d$|\s\d+\s|#\d+\)/.test(text);
}

function markRemarks(lines: Line[], start: number): void {
  for (let i = start; i < lines.length; i++) lines[i] = { ...lines[i]!, kind: 'remark' };
}

function followsText(lines: readonly Line[], index: number): boolean {
  return index > 0 && lines[index - 1]!.kind !== 'blank';
}

/** Some pages and mailers put an empty line after every line, and so between a board's rows. */
function isDoubleSpaced(lines: readonly Line[]): boolean {
  const isRow = (index: number): boolean =>
    lines[index]?.kind === 'row' && !lines[index].text.includes('|');
  const isWall = (index: number): boolean => isRow(index) && /^[-_\s#]+$/.test(lines[index]!.text);
  const isCrowded = (line: Line, index: number): boolean =>
    line.kind !== 'blank' && line.kind !== 'remark' && followsText(lines, index);
  return !lines.some(isCrowded) && lines.some((_, i) => isWall(i) && isRow(i + 2) && isRow(i + 4));
}
