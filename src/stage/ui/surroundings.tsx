import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Stage } from '../stage.ts';
import type { View } from '../view.ts';

type Surround = (element: HTMLElement, stage: Stage) => () => void;

/** Kept, so that a restart has its scenery in its first frame. */
const loaded = new WeakMap<View, Surround>();

async function load(view: View): Promise<void> {
  if (!view.loadScenery || loaded.has(view)) return;
  const [{ surround }, sceneryOf] = await Promise.all([
    import('../scenery/show.ts'),
    view.loadScenery(),
  ]);
  loaded.set(view, (element, stage) => surround(element, stage, sceneryOf));
}

/**
 * The game's place round a stage's board, behind all else in its parent, which must be positioned.
 * It is fetched once the board is on screen, and play goes on without it if that fails.
 */
export function Surroundings({ stage }: { readonly stage: Stage }): JSX.Element {
  const { view } = stage;
  const element = useRef<HTMLDivElement>(null);
  const [, setLoadedView] = useState<View>();
  const surround = loaded.get(view);
  useEffect(() => {
    load(view).then(
      () => setLoadedView(view),
      () => undefined,
    );
  }, [view]);
  useLayoutEffect(() => surround?.(element.current!, stage), [surround, stage]);
  return <div ref={element} class="backdrop" />;
}
