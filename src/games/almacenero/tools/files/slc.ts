import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { checkLevelCount } from './limits.ts';
import type { Contents, Entry, Problem } from './types.ts';

const ROOT = /^[ \t]*(?:<\?xml\b|<(?:!DOCTYPE\s+)?SokobanLevels\b)/im;
const BARE_AMPERSAND = /&(?!#?\w{1,10};)/g;

export function isSlc(text: string): boolean {
  const start = text.trimStart();
  const isMarkup = /^<(?:\?xml|!--)/.test(start) && !/<html\b/i.test(start.slice(0, 1000));
  return isMarkup || (ROOT.test(text) && /<\/L>/.test(text));
}

/** Reads Sokoban XML. Its DTD is never loaded, and entities that it defines stay as written. */
export function readSlc(text: string): Contents | Problem {
  // What stands before the XML, such as a blank line or a title, is passed over.
  const start = text.indexOf('<', Math.max(0, text.search(ROOT)));
  const firstLine = lineCounter(text, 1)(start);
  // Level editors write "Original & Extra" as it is.
  const xml = text.slice(start).replaceAll(BARE_AMPERSAND, '&amp;');
  let root: XmlElement;
  try {
    root = parseXml(xml, { includeOffsets: true, ignoreUndefinedEntities: true }).root!;
  } catch (error) {
    // The other error is a stack overflow, from elements nested by the thousand.
    return { line: firstLine + (error instanceof XmlError ? error.line - 1 : 0), code: 'bad-xml' };
  }

  const lineAt = lineCounter(xml, firstLine);
  const entries: Entry[] = [];
  for (const collection of [root, ...childrenOf(root, 'levelcollection')]) {
    const author = attributeOf(collection, 'copyright') || attributeOf(collection, 'author');
    for (const level of childrenOf(collection, 'level')) {
      checkLevelCount(entries.push(entryOf(level, author, lineAt)));
    }
  }
  return { title: oneLine(childrenOf(root, 'title')[0]?.text ?? ''), entries };
}

function entryOf(level: XmlElement, author: string, lineAt: (offset: number) => number): Entry {
  return {
    line: lineAt(level.start),
    title: attributeOf(level, 'id') || attributeOf(level, 'title') || attributeOf(level, 'name'),
    author: attributeOf(level, 'copyright') || attributeOf(level, 'author') || author,
    rows: childrenOf(level, 'l').map((row) => ({ line: lineAt(row.start), text: row.text })),
    moveLists: [],
  };
}

function childrenOf(parent: XmlElement, name: string): XmlElement[] {
  const elements = parent.children.filter((child) => child instanceof XmlElement);
  return elements.filter((element) => element.name.toLowerCase() === name);
}

function attributeOf(element: XmlElement, name: string): string {
  const entry = Object.entries(element.attributes).find(([key]) => key.toLowerCase() === name);
  return oneLine(entry?.[1] ?? '');
}

function oneLine(text: string): string {
  return text.replaceAll(/\s+/g, ' ').trim();
}

/** Gives the line of each offset, which must come in rising order: the text is read only once. */
function lineCounter(text: string, firstLine: number): (offset: number) => number {
  let line = firstLine;
  let read = 0;
  return (offset) => {
    for (; read < offset; read++) if (text[read] === '\n') line++;
    return line;
  };
}
