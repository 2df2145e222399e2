import { CircleCheck, CircleX, LocateFixed, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { describeError } from '../shell/error-words.ts';
import type { EditorProps } from './props.ts';
import { type Fault, review } from './review.ts';
import { editorWords } from './words.ts';

/** On the largest boards a check takes several frames, so it waits for the hand to rest. */
const REST_MS = 120;

/** What is wrong or unwise on the board, and the view's own verdict on a sound one. */
export function Checks(props: EditorProps): JSX.Element {
  const { context, tools, inspector, draft, area } = props;
  const sketch = draft.sketch.value;
  useEffect(() => {
    const check = (): unknown => (area.review.value = review(draft.ruleset, inspector, sketch));
    const timer = setTimeout(check, REST_MS);
    return () => clearTimeout(timer);
  }, [sketch, draft, area, inspector]);

  const { Verdict } = tools;
  const { board, faults = [] } = area.review.value ?? {};
  return (
    <section class="card checks" aria-label={editorWords().checks}>
      <div class="stack" role="status">
        {board !== undefined && faults.length === 0 && (
          <p>
            <CircleCheck aria-hidden />
            <span>{editorWords().sound}</span>
          </p>
        )}
        {faults.map((fault) => (
          <FaultLine key={String(fault.cause)} fault={fault} {...props} />
        ))}
      </div>
      {Verdict && board !== undefined && <Verdict board={board} host={context.host} />}
    </section>
  );
}

function FaultLine({ fault, area, tools }: EditorProps & { fault: Fault }): JSX.Element {
  const { cause, tiles } = fault;
  const shown = useRef(0);
  const isWarning = typeof cause === 'string';
  const sentence = isWarning ? tools.words().warnings[cause] : describeError(cause);

  /** Each press goes to the next tile that has the fault. */
  function show(): void {
    document.querySelector<HTMLElement>('[data-board]')?.focus();
    area.pointAt(tiles[shown.current++ % tiles.length]!);
  }

  return (
    <p class={isWarning ? undefined : 'error'}>
      {isWarning ? <TriangleAlert aria-hidden /> : <CircleX aria-hidden />}
      <span>
        {sentence}{' '}
        {tiles.length > 1 && <span class="soft">{editorWords().tiles(tiles.length)}</span>}
      </span>
      {tiles.length > 0 && (
        <Button kind="icon" icon={LocateFixed} label={editorWords().showTile} onClick={show} />
      )}
    </p>
  );
}
