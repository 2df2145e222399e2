import type { Note } from './notes.ts';

/** A line that may be a board's title. */
interface Candidate {
  readonly note: Note;
  readonly title: string;
  /** No blank line parts its paragraph from the board. */
  readonly touches: boolean;
  /** Properties written between the title and the board under it, which are that board's. */
  readonly properties: readonly Note[];
}

/** One for each board, where it has one. */
type Candidates = readonly (Candidate | undefined)[];

/** `12`, `Level 12`, `#12: Name`, `12 'Name'`; but no sentence that merely has a number in it. */
const NUMBERED =
  /^[^\p{L}\d]{0,4}(?:\d+\b|\p{L}{1,16}[ .:#_-]{0,3}\d+\w?(?:$|\s{0,3}[^\p{L}\d\s]))/u;
/** Short, and no sentence. */
const HEADLINE = /^.{0,40}[^.,]$/;
const LINES_SEARCHED = 3;

/**
 * The bare title line of each board, given the notes around the boards: one list more than there
 * are boards. A line between two boards could be either's, so the whole file decides which.
 */
export function findTitles(gaps: readonly (readonly Note[])[]): Candidates {
  const above = gaps.slice(0, -1).map((gap, i) => titleAbove(gap, i === 0));
  const below = gaps.slice(1).map((gap, i) => titleBelow(gap, i === gaps.length - 2));
  if (namesTheCollection(above)) above[0] = undefined;
  const standAbove =
    mostHaveOwnTitleAbove(above, below) ||
    weigh(above) >= weigh(below) + leanToBoardAbove(above, below);

  // Collections get pasted together, so a board without a title of the usual kind takes the other.
  const taken = new Set<Note | undefined>();
  return above.map((over, i) => {
    const under = below[i];
    const isSure = under?.touches && NUMBERED.test(under.title);
    const choices = standAbove
      ? [over, isSure ? under : undefined]
      : [under, i > 0 ? over : undefined];
    const title = choices.find((choice) => choice && !taken.has(choice.note));
    taken.add(title?.note);
    return title;
  });
}

/** A line that heads the file, clear of the first board, when no other board has one. */
function namesTheCollection([first, ...others]: Candidates): boolean {
  if (!first || first.touches || NUMBERED.test(first.title)) return false;
  return others.length > 0 && others.every((other) => other === undefined);
}

/** Where a line above each board is not the line below the one before, nothing is in dispute. */
function mostHaveOwnTitleAbove(above: Candidates, below: Candidates): boolean {
  const own = above.filter((over, i) => i > 0 && over && over.note !== below[i - 1]?.note);
  return 2 * own.length > above.length - 1;
}

/** What lines that differ only in their numbers have in common. */
export function shapeOf({ text }: Note): string {
  return text.replaceAll(/\d+/g, '0');
}

/** Titles are many, numbered and alike. */
function weigh(titles: Candidates): number {
  const shapes = titles.map((each) => each && shapeOf(each.note));
  let weight = 0;
  titles.forEach((each, i) => {
    if (!each) return;
    const isNumbered = NUMBERED.test(each.title);
    weight += 1 + Number(isNumbered) + Number(isNumbered && shapes[i] === shapes[i - 1]);
  });
  return weight;
}

/** Lines that hang from one board and keep clear of the next outweigh one title, but no series. */
function leanToBoardAbove(above: Candidates, below: Candidates): number {
  const disputed = below.filter((under, i) => under && under.note === above[i + 1]?.note);
  const hanging = below.filter(
    (under, i) => under?.touches && under.note === above[i + 1]?.note && !above[i + 1]!.touches,
  );
  return 2 * hanging.length > disputed.length ? 1.5 : 0;
}

function titleAbove(gap: readonly Note[], opensFile: boolean): Candidate | undefined {
  const end = gap.findLastIndex((note) => note.kind !== 'blank') + 1;
  const start =
    gap.findLastIndex((note, i) => i < end && ['blank', 'moves'].includes(note.kind)) + 1;
  const paragraph = gap.slice(start, end);
  const touches = end === gap.length;
  const hangs = start === 0 ? !opensFile : gap[start - 1]!.kind === 'moves';
  const isFirst = opensFile && gap.slice(0, start).every((note) => note.kind === 'blank');
  const note = titleIn(paragraph, touches, hangs || isFirst);
  if (!note) return undefined;
  const rest = paragraph.slice(paragraph.indexOf(note) + 1);
  const properties = hangs ? [] : rest.filter(({ kind }) => kind === 'property');
  return { note, title: titleOf(note, rest[0]), touches, properties };
}

/** The title in the paragraph before a board. One that `runsOn` starts with other things' notes. */
function titleIn(paragraph: readonly Note[], touches: boolean, runsOn: boolean): Note | undefined {
  const texts = paragraph.filter(
    ({ kind, text }, i) => kind === 'text' && (i === 0 || !/^by\s/i.test(text)),
  );
  const numbered = texts.slice(-LINES_SEARCHED).findLast(({ text }) => NUMBERED.test(text));
  if (numbered) return numbered;
  const [first] = texts;
  if (!touches && paragraph.some(({ kind }) => kind === 'property')) {
    return first === paragraph[0] && first?.commented && !runsOn ? first : undefined;
  }
  if (texts.length === 1) return first;
  const isHeadline = texts.length === 2 && texts.every(({ text }) => HEADLINE.test(text));
  if (runsOn) return touches || isHeadline ? texts.at(-1) : undefined;
  return touches || first?.commented ? first : undefined;
}

function titleBelow(gap: readonly Note[], endsFile: boolean): Candidate | undefined {
  const index = gap.findIndex((note) => note.kind !== 'blank');
  const note = gap[index];
  if (note?.kind !== 'text') return undefined;
  const touches = index === 0;
  const rest = gap.slice(index + 1);
  const isHeading = rest.find(({ kind }) => kind !== 'blank')?.kind === 'moves';
  const touchesNext = !endsFile && rest.every(({ kind }) => kind !== 'blank');
  const isNumbered = NUMBERED.test(note.text);
  if (isHeading && !(touches && isNumbered && !/^solu/i.test(note.text))) return undefined;
  const isProse = note.text.includes(':') || (!touches && rest[0]?.kind === 'text');
  if ((touchesNext && !touches) || (isProse && !isNumbered)) return undefined;
  return { note, title: titleOf(note, rest[0]), touches, properties: [] };
}

/** Some collections put a level's name, in quotes, on the line after its number. */
function titleOf(note: Note, next: Note | undefined): string {
  return next?.kind === 'text' && /^['"]/.test(next.text) ? `${note.text} ${next.text}` : note.text;
}
