import { ChevronUp, Lightbulb, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { DIRECTIONS } from '../../engine/board/grid.ts';
import type { HeldKeys } from '../../stage/input/held-keys.ts';
import type { Intent } from '../../stage/input/intents.ts';
import { watch } from '../../stage/preferences.ts';
import { Button } from '../../stage/ui/button.tsx';
import { focusBoard } from '../../stage/ui/stage-area.tsx';
import type { View } from '../../stage/view.ts';
import { settings } from '../storage/settings.ts';
import type { Play } from './play.ts';
import { playWords } from './words.ts';
import { ZoomButtons } from './zoom-buttons.tsx';

export function showsPad(view: View): boolean {
  return view.swipes && (settings.value.pad ?? matchMedia('(pointer: coarse)').matches);
}

/** The pad and the buttons of play. */
export function Toolbar({ play }: { readonly play: Play }): JSX.Element {
  const { stage, input, run } = play;
  const { view, viewport } = stage;
  const { Buttons } = stage.board.value;
  const words = playWords();
  return (
    // A click by pointer has a `detail`; one by keyboard has none, and leaves the focus be.
    <footer onClick={(event) => event.detail > 0 && focusBoard()}>
      {showsPad(view) && <Pad keys={input.keys} />}
      <div class="row">
        {Buttons && <Buttons />}
        {run.mode.undo && <UndoButtons play={play} />}
        {play.session.allowsHints && view.hasHint?.(run.setup) && (
          <Button
            kind="icon"
            icon={Lightbulb}
            label={words.hint}
            onClick={() => input.press('hint')}
          />
        )}
        <ZoomButtons viewport={viewport} />
      </div>
    </footer>
  );
}

function UndoButtons({ play }: { readonly play: Play }): JSX.Element {
  const { input, run } = play;
  const hold = (intent: 'undo' | 'redo') => (event: PointerEvent) => {
    if (event.button === 0) holdWhileDown(input.keys, intent, event);
  };
  watch(play.session.actions);
  return (
    <>
      <Button
        kind="icon"
        icon={Undo2}
        label={playWords().undo}
        disabled={!run.canUndo}
        onClick={() => input.press('undo')}
        onHold={hold('undo')}
      />
      <Button
        kind="icon"
        icon={Redo2}
        label={playWords().redo}
        disabled={!run.canRedo}
        onClick={() => input.press('redo')}
        onHold={hold('redo')}
      />
    </>
  );
}

const sourceOf = (event: PointerEvent): string => `pointer ${event.pointerId}`;

/** Listens on the window, since a button that is disabled or under a dialog hears nothing more. */
function holdWhileDown(keys: HeldKeys, intent: Intent, down: PointerEvent): void {
  const source = sourceOf(down);
  const listening = new AbortController();
  const release = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    keys.release(source);
  };
  const options = { signal: listening.signal, capture: true };
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', release, options);
  keys.press(intent, source);
}

/** Four arrows that act as they are touched, and that a thumb can roll across. */
function Pad({ keys }: { readonly keys: HeldKeys }): JSX.Element {
  const release = (event: PointerEvent): void => keys.release(sourceOf(event));
  return (
    <div class="pad" data-no-gestures onPointerLeave={release}>
      {DIRECTIONS.map((dir) => (
        <button
          key={dir}
          type="button"
          class={`button icon ${dir}`}
          aria-label={playWords().directions[dir]}
          onPointerDown={(event) => {
            // A touch is bound to what it began on, which would keep the other arrows from it.
            (event.target as Element).releasePointerCapture(event.pointerId);
            holdWhileDown(keys, dir, event);
          }}
          onPointerEnter={(event) => {
            if (keys.holds(sourceOf(event))) keys.press(dir, sourceOf(event));
          }}
          onClick={(event) => {
            if (event.detail > 0) return;
            keys.press(dir, 'pad');
            keys.release('pad');
          }}
        >
          <ChevronUp aria-hidden strokeWidth={3} />
        </button>
      ))}
    </div>
  );
}
