import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Viewport } from '../../stage/drawing/viewport.ts';
import { Button } from '../../stage/ui/button.tsx';
import { playWords } from './words.ts';

const ZOOM_STEP = 1.4;

/** For play and for replays. A board that is large enough as it is has none. */
export function ZoomButtons({ viewport }: { readonly viewport: Viewport }): JSX.Element | null {
  if (!viewport.canZoom.value) return null;
  const words = playWords();
  return (
    <>
      <Button
        kind="icon"
        icon={ZoomOut}
        label={words.zoomOut}
        onClick={() => viewport.zoom(1 / ZOOM_STEP)}
      />
      <Button
        kind="icon"
        icon={ZoomIn}
        label={words.zoomIn}
        onClick={() => viewport.zoom(ZOOM_STEP)}
      />
    </>
  );
}
