import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { box, canvasLosses, paperColour, penOf, type Pen } from '../drawing/art.ts';
import { CAN_DESYNCHRONIZE } from '../drawing/surface.ts';
import { isDark } from '../preferences.ts';

type Write = (text: string) => void;

/**
 * Text that changes while the page is at rest. It is painted, since changing real text costs the
 * browser a layout and a whole frame.
 */
export function Clock({ text }: { readonly text: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [write, setWrite] = useState<Write>();
  const theme = isDark.value;
  const losses = canvasLosses.value;

  useLayoutEffect(() => {
    const element = canvas.current!;
    const pen = penOf(element, { alpha: false, desynchronized: CAN_DESYNCHRONIZE });
    const refit = (): void => setWrite(() => fit(pen));
    const sizes = new ResizeObserver(refit);
    const listening = new AbortController();
    sizes.observe(element);
    document.fonts.addEventListener('loadingdone', refit, { signal: listening.signal });
    refit();
    return () => {
      sizes.disconnect();
      listening.abort();
    };
  }, [theme, losses]);
  useLayoutEffect(() => write?.(text), [write, text]);

  return <canvas ref={canvas} class="clock" role="img" aria-label={text} />;
}

/** Gives the canvas the size, font and colours that the page has for it now. */
function fit(pen: Pen): Write {
  const { canvas } = pen;
  const { color, fontFamily, fontSize, fontWeight } = getComputedStyle(canvas);
  const paper = paperColour();
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
  pen.font = `${fontWeight} ${parseFloat(fontSize) * devicePixelRatio}px ${fontFamily}`;
  pen.textAlign = 'center';
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText('0');
  const baseline = Math.floor((height + above - below) / 2);
  return (text) => {
    box(pen, paper, 0, 0, width, height);
    pen.fillStyle = color;
    pen.fillText(text, width / 2, baseline, width);
  };
}
