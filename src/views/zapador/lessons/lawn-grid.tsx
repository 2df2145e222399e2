import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DX, DY, pointOf } from '../../../engine/board/grid.ts';
import { clamp } from '../../../stage/drawing/motion.ts';
import { LONG_PRESS_MS } from '../../../stage/input/gestures.ts';
import { bindings, type Intent, intentWithKey, isDirection } from '../../../stage/input/intents.ts';
import { Picture } from '../../../stage/ui/picture.tsx';
import { nameOfTile } from '../words/play.ts';
import { lawnArt, spanOf } from './art.ts';
import { type Answer, type Attempt, OPENED, tilesLeft } from './attempt.ts';
import { lessonWords } from './words.ts';

/** The largest side of a tile, in CSS pixels. The stylesheet shrinks the lawn to fit. */
const TILE = 96;

interface Props {
  readonly attempt: Attempt;
  /** Swaps what a tap and a long press do. */
  readonly isMarking: boolean;
  readonly onAnswer: (tile: number, answer: Answer) => void;
  readonly onHint: () => void;
}

/** A lesson's lawn: a picture, under a grid of buttons that every device can reach. */
export function LawnGrid({ attempt, isMarking, onAnswer, onHint }: Props): JSX.Element {
  const { lesson, tiles, verdicts, told } = attempt;
  const { width, height } = lesson.position;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const art = useMemo(() => {
    const isDone = tilesLeft(attempt).length === 0;
    return lawnArt({ width, height, tiles }, told && !isDone ? verdicts[told.tile] : undefined);
  }, [attempt]);
  const press = useLongPress((tile) => onAnswer(tile, isMarking ? 'open' : 'mark'));
  const tap = (tile: number): void => onAnswer(tile, isMarking ? 'mark' : 'open');

  /** False for what is not the lawn's to take, such as a step off its edge. */
  function take(intent: Intent | undefined): boolean {
    if (intent === 'primary') tap(cursor);
    else if (intent === 'secondary') onAnswer(cursor, 'mark');
    else if (intent === 'hint') onHint();
    else if (intent && isDirection(intent)) {
      const { x, y } = pointOf(lesson.position, cursor);
      const next =
        clamp(y + DY[intent], 0, height - 1) * width + clamp(x + DX[intent], 0, width - 1);
      grid.current!.querySelectorAll('button')[next]!.focus();
      return next !== cursor;
    } else return false;
    return true;
  }

  useLayoutEffect(() => {
    const element = grid.current!;
    const onGamepad = (event: Event): void => {
      if (take((event as CustomEvent<Intent>).detail)) event.preventDefault();
    };
    element.addEventListener('intent', onGamepad);
    return () => element.removeEventListener('intent', onGamepad);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const intent = intentWithKey(bindings.peek(), event.code);
    if (take(intent) || (intent && isDirection(intent))) event.preventDefault();
  }

  const cell = (tile: number): JSX.Element => (
    <div key={tile} role="gridcell">
      <button
        type="button"
        tabIndex={tile === cursor ? 0 : -1}
        aria-label={tiles[tile] === OPENED ? lessonWords().safe : nameOfTile(tiles[tile]!)}
        onFocus={() => setCursor(tile)}
        onPointerDown={(event) => press.begin(tile, event)}
        onMouseDown={(event) => {
          if (event.button !== 2 && !event.ctrlKey) return;
          // The tile would take the focus back from the way on, if this ends the lesson.
          event.preventDefault();
          onAnswer(tile, 'mark');
        }}
        onClick={(event) => press.wasLong(event) || event.ctrlKey || tap(tile)}
      />
    </div>
  );

  return (
    <div class="lesson-lawn" style={{ '--columns': width, '--rows': height }}>
      <Picture art={art} size={TILE * height} span={spanOf(lesson.position)} margin={0} />
      <div
        ref={grid}
        role="grid"
        aria-label={lessonWords().lawn}
        aria-describedby="lesson-controls"
        onKeyDown={onKeyDown}
        onContextMenu={(event) => event.preventDefault()}
        onPointerUp={press.end}
        onPointerCancel={press.end}
      >
        {Array.from({ length: height }, (_, y) => (
          <div key={y} role="row">
            {Array.from({ length: width }, (__, x) => cell(y * width + x))}
          </div>
        ))}
      </div>
    </div>
  );
}

interface LongPress {
  begin(tile: number, event: PointerEvent): void;
  readonly end: () => void;
  /** Whether this click is only the finger lifting after one. */
  wasLong(click: MouseEvent): boolean;
}

function useLongPress(onLongPress: (tile: number) => void): LongPress {
  const press = useRef({ timer: 0, isLong: false }).current;
  const end = (): void => clearTimeout(press.timer);
  useLayoutEffect(() => end, []);
  return {
    begin(tile, { pointerType }) {
      end();
      press.isLong = false;
      if (pointerType === 'mouse') return;
      press.timer = window.setTimeout(() => {
        press.isLong = true;
        onLongPress(tile);
      }, LONG_PRESS_MS);
    },
    end,
    wasLong: ({ detail }) => detail > 0 && press.isLong,
  };
}
