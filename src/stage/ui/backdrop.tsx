import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Scenery } from '../scenery.ts';
import { showScenery } from '../scenery/show.ts';

/** A place behind its parent's content, with no prop under that. The parent must be positioned. */
export function Backdrop({ scenery }: { readonly scenery: Scenery }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showScenery(element.current!, signal(scenery)), [scenery]);
  return <div ref={element} class="backdrop" />;
}
