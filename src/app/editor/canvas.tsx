import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DX, DY, tileAt, type Direction } from '../../engine/board/grid.ts';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import { playWords } from '../play/words.ts';
import { knownSymbol } from './paint-area-art.ts';
import type { EditorProps } from './props.ts';
import { editorWords } from './words.ts';

/** Only the arrows move, since letters are symbols here. */
const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** True if the key meant something. */
function takeKey({ draft, easel }: EditorProps, { key, shiftKey }: KeyboardEvent): boolean {
  const { symbols } = draft.notation;
  const { cursor } = easel;
  const dir = ARROWS[key];
  if (dir) {
    easel.pointAt({ x: cursor.x + DX[dir], y: cursor.y + DY[dir] });
    if (shiftKey) easel.paint([cursor, easel.cursor], easel.symbol.peek());
    return true;
  }
  if (key === ' ' || key === 'Enter') {
    easel.apply(cursor);
  } else if (key === 'Delete' || key === 'Backspace') {
    easel.paint([cursor], symbols[0]!);
  } else if (key.length === 1 && symbols.includes(key)) {
    easel.symbol.value = key;
    easel.paint([cursor], key);
  } else {
    return false;
  }
  easel.pointAt(cursor);
  return true;
}

/** The board that is painted on, by pointer or by keyboard. */
export function Canvas(props: EditorProps): JSX.Element {
  const { easel } = props;
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    easel.listen(area.current!, listening.signal);
    return () => listening.abort();
  }, [easel]);

  function onKeyDown(event: KeyboardEvent): void {
    // AltGr, which types `#` and `@` on Spanish keyboards, comes as Ctrl with Alt on Windows.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isGoingBack = event.altKey && event.key in ARROWS;
    if (!isShortcut && !isGoingBack && takeKey(props, event)) event.preventDefault();
  }

  return (
    <>
      <div
        ref={area}
        class="canvas"
        data-board
        role="application"
        tabIndex={0}
        aria-label={playWords().board}
        aria-describedby="editor-keys"
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget }) => {
          if (currentTarget.matches(':focus-visible')) easel.showsCursor.value = true;
        }}
        onBlur={() => (easel.showsCursor.value = false)}
      >
        <StageArea stage={easel.stage} />
      </div>
      <Whereabouts {...props} />
    </>
  );
}

function Whereabouts({ draft, easel, workshop }: EditorProps): JSX.Element {
  const sketch = draft.sketch.value;
  const { x, y } = easel.cursor;
  const symbol = knownSymbol(draft.notation, sketch.symbols[tileAt(sketch, x, y)]!);
  return (
    <p class="unseen" aria-live="polite">
      {`${editorWords().place(x + 1, y + 1)}: ${workshop.words().tiles[symbol]}`}
    </p>
  );
}
