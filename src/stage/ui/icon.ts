import { type FunctionComponent, h } from 'preact';

type Shape = readonly [tag: string, attributes: Record<string, string>];

const OUTLINE = {
  viewBox: '0 0 24 24',
  fill: 'none',
  stroke: 'currentColor',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};

/** The build draws Lucide's icons with this, in place of the library's larger component. */
export function iconOf(
  shapes: readonly Shape[],
): FunctionComponent<{ size?: number; strokeWidth?: number }> {
  return ({ size = 24, strokeWidth = 2, ...others }) =>
    h(
      'svg',
      { ...OUTLINE, width: size, height: size, 'stroke-width': strokeWidth, ...others },
      shapes.map(([tag, attributes]) => h(tag, attributes)),
    );
}
