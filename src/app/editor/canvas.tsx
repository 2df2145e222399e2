import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Direction, DX, DY, tileAt } from '../../engine/board/grid.ts';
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
function takeKey({ draft, area }: EditorProps, { key, shiftKey }: KeyboardEvent): boolean {
  const { symbols } = draft.notation;
  const { cursor } = area;
  const dir = ARROWS[key];
  if (dir) {
    area.pointAt({ x: cursor.x + DX[dir], y: cursor.y + DY[dir] });
    if (shiftKey) area.paint([cursor, area.cursor], area.symbol.peek());
    return true;
  }
  if (key === ' ' || key === 'Enter') {
    area.apply(cursor);
  } else if (key === 'Delete' || key === 'Backspace') {
    area.paint([cursor], symbols[0]!);
  } else if (key.length === 1 && symbols.includes(key)) {
    area.symbol.value = key;
    area.paint([cursor], key);
  } else {
    return false;
  }
  area.pointAt(cursor);
  return true;
}

/** The board that is painted on, by pointer or by keyboard. */
export function Canvas(props: EditorProps): JSX.Element {
  const { area } = props;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    area.listen(element.current!, listening.signal);
    return () => listening.abort();
  }, [area]);

  function onKeyDown(event: KeyboardEvent): void {
    // AltGr, which types `#` and `@` on Spanish keyboards, comes as Ctrl with Alt on Windows.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isGoingBack = event.altKey && event.key in ARROWS;
    if (!isShortcut && !isGoingBack && takeKey(props, event)) event.preventDefault();
  }

  return (
    <>
      <div
        ref={element}
        class="canvas"
        data-board
        role="application"
        tabIndex={0}
        aria-label={playWords().board}
        aria-describedby="editor-keys"
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget }) => {
          if (currentTarget.matches(':focus-visible')) area.showsCursor.value = true;
        }}
        onBlur={() => (area.showsCursor.value = false)}
      >
        <StageArea stage={area.stage} />
      </div>
      <Whereabouts {...props} />
    </>
  );
}

function Whereabouts({ draft, area, tools }: EditorProps): JSX.Element {
  const sketch = draft.sketch.value;
  const { x, y } = area.cursor;
  const symbol = knownSymbol(draft.notation, sketch.symbols[tileAt(sketch, x, y)]!);
  return (
    <p class="unseen" aria-live="polite">
      {`${editorWords().place(x + 1, y + 1)}: ${tools.words().tiles[symbol]}`}
    </p>
  );
}
