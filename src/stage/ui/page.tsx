import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dictionary } from '../words.ts';
import { Button } from './button.tsx';

const words = dictionary({ en: { back: 'Back' }, es: { back: 'Volver' }, ca: { back: 'Torna' } });

interface PageProps {
  readonly title: string;
  /** The address of the screen above this one, or the way there if it has none of its own. */
  readonly back: string | (() => void);
  /** Buttons at the end of the heading. */
  readonly tools?: ComponentChildren;
  /** `wide` has room for two columns; `full` takes the window, and does not scroll. */
  readonly size?: 'wide' | 'full';
  readonly children: ComponentChildren;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Recuadro` : 'Recuadro';
  }, [title]);
}

/** The frame of every screen but home and play. */
export function Page({ title, back, tools, size, children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const wayBack = typeof back === 'string' ? { href: back } : { onClick: back };
  useTitle(title);
  // Tells a screen reader where it has arrived, and starts the tab order there.
  useLayoutEffect(() => heading.current!.focus({ preventScroll: true }), []);
  return (
    <main class={`page ${size ?? ''}`}>
      <header>
        <span data-back>
          <Button kind="icon" icon={ArrowLeft} label={words().back} {...wayBack} />
        </span>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </header>
      {children}
    </main>
  );
}

export type LabelledFigure = readonly [label: string, value: number | string];

interface FiguresProps {
  readonly figures: readonly LabelledFigure[];
  readonly class?: string;
}

/** Figures, each with its label. The screen that shows them lays them out. */
export function Figures({ figures, class: className }: FiguresProps): JSX.Element {
  return (
    <dl class={className}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt class="soft">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
