import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../stage/drawing/motion.ts';
import { device, watch } from '../../stage/preferences.ts';
import { focusBoard } from '../../stage/ui/stage-area.tsx';
import type { Play } from './play.ts';
import { playWords } from './words.ts';

/** A screen reader gets at most this many rows and columns at once: those around the cursor. */
const WINDOW = 32;

interface Props {
  readonly play: Play;
}

/** The board for the keyboard and for screen readers, to which the canvas says nothing. */
export function BoardAccess({ play }: Props): JSX.Element {
  const { view } = play.stage;
  const phase = play.session.phase.value;
  const isCovered = phase === 'paused' || phase === 'ended';
  useEffect(() => {
    if (!isCovered) focusBoard();
  }, [isCovered]);
  return (
    <div class="unseen">
      {view.cells ? (
        <CellGrid play={play} />
      ) : (
        <div
          data-board
          role="application"
          tabIndex={0}
          aria-label={playWords().board}
          aria-describedby="controls"
        />
      )}
      <p id="controls">{view.words().controls[device.value]()}</p>
      <Announcer play={play} />
    </div>
  );
}

function Announcer({ play }: Props): JSX.Element {
  const region = useRef<HTMLDivElement>(null);
  const announcement = play.stage.announcement.value;
  // A new text node is read out even when it says the same as the last.
  useLayoutEffect(() => region.current!.replaceChildren(announcement.text), [announcement]);
  return <div ref={region} aria-live="polite" data-announcer />;
}

function windowAround(centre: number, size: number): number[] {
  const length = Math.min(size, WINDOW);
  const first = clamp(centre - WINDOW / 2, 0, size - length);
  return Array.from({ length }, (_, index) => first + index);
}

function CellGrid({ play }: Props): JSX.Element {
  const { stage } = play;
  // Moves change the cells, and the clock does not.
  watch(play.session.actions);
  const cursor = stage.cursor.value;
  const cells = stage.view.cells!(stage.loop.sight.peek());
  const columns = windowAround(cursor.x, cells.width);

  function nameOf(x: number, y: number): string {
    const remark = stage.board.value.remarkOn?.({ x, y });
    return remark ? `${cells.name(x, y)}, ${remark}` : cells.name(x, y);
  }

  function activate(event: MouseEvent): void {
    const [, x, y] = (event.target as Element).id.split('-').map(Number);
    if (x === undefined || y === undefined || !play.session.takesInput) return;
    stage.board.peek().tap?.({ x: x + 0.5, y: y + 0.5, isTouch: false }, 'primary');
  }

  return (
    <div
      data-board
      role="grid"
      tabIndex={0}
      aria-label={playWords().board}
      aria-describedby="controls"
      aria-rowcount={cells.height}
      aria-colcount={cells.width}
      aria-activedescendant={`cell-${cursor.x}-${cursor.y}`}
      onClick={activate}
    >
      {windowAround(cursor.y, cells.height).map((y) => (
        <div key={y} role="row" aria-rowindex={y + 1}>
          {columns.map((x) => (
            <span
              key={x}
              id={`cell-${x}-${y}`}
              role="gridcell"
              aria-colindex={x + 1}
              aria-label={nameOf(x, y)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
