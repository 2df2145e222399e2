import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sight } from '../../engine/contract/game.ts';
import type { Run } from '../../engine/run/run.ts';
import type { View } from '../../stage/view.ts';
import { Preview, type Shown } from '../shell/preview.tsx';
import { callWorker } from '../worker/client.ts';

/** After this, an unplayed board is better than none, or than the one that was chosen before. */
const PATIENCE_MS = 1200;

/** A game with the run's options and another deal, as it stands after some play in a worker. */
export function MidPlayPreview({ view, run }: Omit<Shown, 'sight'>): JSX.Element {
  const [shown, setShown] = useState<Shown>();
  useLayoutEffect(() => {
    const asking = new AbortController();
    const timer = setTimeout(() => setShown({ view, run }), PATIENCE_MS);
    void momentOf(view, run, asking.signal).then((sight) => {
      clearTimeout(timer);
      if (!asking.signal.aborted) setShown({ view, run, sight });
    });
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [view, run]);
  return (
    <div class={shown ? undefined : 'awaited'}>
      <Preview {...(shown ?? { view, run })} />
    </div>
  );
}

async function momentOf(view: View, run: Run, signal: AbortSignal): Promise<Sight | undefined> {
  // On a board that was drawn by hand, no other seed would hide the mines.
  if (run.setup.board !== undefined) return undefined;
  try {
    const input = { game: view.game.id, setup: run.setup, stretch: view.stretch ?? {} };
    return await callWorker('playStretch', input, { signal });
  } catch {
    return undefined;
  }
}
