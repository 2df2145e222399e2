import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Kit } from '../../engine/contract/game.ts';
import type { Stage } from '../stage.ts';

/** The room that a stage draws in. It fills its parent, which must be positioned. */
export function StageArea<K extends Kit>({ stage }: { readonly stage: Stage<K> }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.mount(area.current!), [stage]);
  return <div ref={area} class="stage-area" aria-hidden />;
}

/** Gives the keyboard's focus back to the board, so that Space plays and presses no button. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-board]')?.focus({ preventScroll: true });
}
