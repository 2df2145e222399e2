import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ART_SIZE, canvasLosses, penOf, type Art } from '../drawing/art.ts';

const USUAL_REM = 16;

interface PictureProps {
  readonly art: Art;
  /** In CSS pixels at the usual size of text; it grows with the text on a large screen. */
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
  const losses = canvasLosses.value;

  useLayoutEffect(() => {
    const element = canvas.current!;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const ratio = (devicePixelRatio * rem) / USUAL_REM;
    const density = scale * ratio;
    element.width = Math.round(width * ratio);
    element.height = Math.round(size * ratio);
    const pen = penOf(element);
    pen.setTransform(density, 0, 0, density, margin * density, margin * density);
    art(pen);
  }, [art, size, width, scale, margin, losses]);

  const naming = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  const style = { width: `${width / USUAL_REM}rem`, aspectRatio: `${width} / ${size}` };
  return <canvas ref={canvas} class="picture" style={style} {...naming} />;
}
