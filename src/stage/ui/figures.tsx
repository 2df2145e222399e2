import type { JSX } from 'preact';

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
