import { Check, FileCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { number as figure } from '../../../../stage/words.ts';
import { libraryWords } from '../../words/library.ts';
import { Thumbnail } from './thumbnail.tsx';
import '../../../../stage/ui/progress.css';
import './library.css';

/** In rem. Every card has the same size, so the rows on screen follow from the scroll alone. */
const NARROWEST_CARD = 9.5;
const ROW = 10.5;
const GAP = 0.6;
const PICTURE = 6.25;
const PADDING = 0.5;
/** Rows kept beyond the screen, so that Tab and a fast scroll always find one ready. */
const SPARE_ROWS = 2;

export interface LevelCard {
  readonly board: string;
  readonly title: string;
  readonly note: string;
  /** `given`: not solved by the player, but a solution came with it. */
  readonly mark?: 'solved' | 'given';
  readonly href: string;
}

interface Props {
  readonly count: number;
  /** Levels count from 1. It is asked only for those on screen. */
  readonly cardOf: (number: number) => LevelCard;
  /** The level to scroll to and focus. */
  readonly startAt?: number;
  readonly onOpen?: (number: number) => void;
}

interface Shown {
  readonly rem: number;
  readonly width: number;
  readonly firstRow: number;
  readonly rows: number;
}

function measure(element: HTMLElement): Shown {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { top, width } = element.getBoundingClientRect();
  const firstRow = Math.max(0, Math.floor(-top / rem / ROW) - SPARE_ROWS);
  return { rem, width, firstRow, rows: Math.ceil(innerHeight / rem / ROW) + 2 * SPARE_ROWS + 1 };
}

const columnsIn = ({ width, rem }: Shown): number =>
  Math.max(1, Math.floor((width / rem + GAP) / (NARROWEST_CARD + GAP)));

/** Levels as cards. Only those near the screen exist, so 20,000 cost as much as 50. */
export function LevelGrid({ count, cardOf, startAt, onOpen }: Props): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const [shown, setShown] = useState<Shown>();

  useLayoutEffect(() => {
    const listening = new AbortController();
    const update = (): void => {
      const now = measure(list.current!);
      setShown((last) => (JSON.stringify(last) === JSON.stringify(now) ? last : now));
    };
    update();
    const resizes = new ResizeObserver(update);
    resizes.observe(list.current!);
    for (const type of ['scroll', 'resize'])
      addEventListener(type, update, { signal: listening.signal });
    return () => {
      listening.abort();
      resizes.disconnect();
    };
  }, []);

  const columns = shown ? columnsIn(shown) : 1;
  const isMeasured = shown !== undefined;
  const toFocus = useRef(startAt);
  useLayoutEffect(() => {
    if (!startAt || !isMeasured) return;
    const { rem } = measure(list.current!);
    const middle = (Math.floor((startAt - 1) / columns) + 0.5) * ROW * rem;
    scrollBy(0, list.current!.getBoundingClientRect().top + middle - innerHeight / 2);
  }, [startAt, isMeasured]);
  useLayoutEffect(() => {
    const link = list.current!.querySelector<HTMLElement>(`[aria-posinset="${toFocus.current}"] a`);
    if (!link) return;
    link.focus({ preventScroll: true });
    toFocus.current = undefined;
  });

  const first = (shown?.firstRow ?? 0) * columns + 1;
  const length = Math.max(0, Math.min(count - first + 1, (shown?.rows ?? 0) * columns));
  const style = {
    height: `${Math.ceil(count / columns) * ROW}rem`,
    paddingTop: `${(shown?.firstRow ?? 0) * ROW}rem`,
    grid: `auto-flow ${ROW - GAP}rem / repeat(${columns}, minmax(0, 1fr))`,
    gap: `${GAP}rem`,
  };
  return (
    <ul ref={list} class="levels" style={style}>
      {Array.from({ length }, (_, index) => first + index).map((number) => (
        <li
          key={number}
          aria-posinset={number}
          aria-setsize={count}
          onClick={() => onOpen?.(number)}
        >
          <Card number={number} card={cardOf(number)} rem={shown!.rem} />
        </li>
      ))}
    </ul>
  );
}

function Card({
  number,
  card,
  rem,
}: {
  number: number;
  card: LevelCard;
  rem: number;
}): JSX.Element {
  const { board, title, note, mark, href } = card;
  const Mark = mark === 'solved' ? Check : FileCheck;
  return (
    <a class="card" href={href}>
      <Thumbnail
        board={board}
        width={(NARROWEST_CARD - 2 * PADDING) * rem}
        height={PICTURE * rem}
      />
      <b>{title || figure(number)}</b>
      <span class="soft">{note}</span>
      {mark && (
        <span class={`mark ${mark}`} role="img" aria-label={libraryWords().marks[mark]}>
          <Mark aria-hidden size={18} strokeWidth={3} />
        </span>
      )}
    </a>
  );
}

/** How many levels are solved, in words and as a bar. */
export function Tally({
  solved,
  all,
}: {
  readonly solved: number;
  readonly all: number;
}): JSX.Element {
  return (
    <span class="level-tally">
      <span>{libraryWords().tally(solved, all)}</span>
      <progress class="bar" value={solved} max={all} aria-hidden />
    </span>
  );
}
