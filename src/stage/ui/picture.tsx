import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ART_SIZE, type Art } from '../art.ts';

interface PictureProps {
  readonly art: Art;
  /** In CSS pixels. */
  readonly size: number;
  /** For art that is wider than high: its width in the units of art, in which it is 100 high. */
  readonly span?: number;
  /** Room around the art for what spills over, in the same units. */
  readonly margin?: number;
  /** Without it the picture is decoration. */
  readonly label?: string;
}

/** A piece of art in the page. */
export function Picture(props: PictureProps): JSX.Element {
  const { art, size, span = ART_SIZE, margin = 8, label } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = size / (ART_SIZE + 2 * margin);
  const width = scale * (span + 2 * margin);

  useLayoutEffect(() => {
    const element = canvas.current!;
    const density = scale * devicePixelRatio;
    element.width = Math.round(width * devicePixelRatio);
    element.height = Math.round(size * devicePixelRatio);
    const pen = element.getContext('2d')!;
    pen.setTransform(density, 0, 0, density, margin * density, margin * density);
    art(pen);
  }, [art, size, width, scale, margin]);

  const naming = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  const style = { width: `${width}px`, aspectRatio: `${width} / ${size}` };
  return <canvas ref={canvas} class="picture" style={style} {...naming} />;
}
