import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Gestures } from '../../stage/input/gestures.ts';
import { Button } from '../../stage/ui/button.tsx';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import { ZoomButtons } from '../play/zoom-buttons.tsx';
import type { Player } from './player.ts';
import { freeKeys } from './transport.tsx';
import { watchWords } from './words.ts';
import '../../stage/ui/progress.css';
import './replay-board.css';

/** A replay's board, which takes no moves but pans and zooms as in play, and what lies over it. */
export function ReplayBoard({ player }: { readonly player: Player }): JSX.Element {
  const { viewport, surface } = player.stage;
  const screen = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const gestures = new Gestures({
      viewport,
      board: () => (viewport.camera ? {} : undefined),
      locate: (x, y) => surface.locate(viewport.camera!, x, y),
    });
    gestures.listen(screen.current!, listening.signal);
    return () => listening.abort();
  }, [viewport, surface]);

  return (
    <div ref={screen} class="screen" data-zooms={viewport.canZoom.value}>
      <StageArea stage={player.stage} />
      <Caption player={player} />
      <div class="row zoom" onClick={(event) => event.detail > 0 && freeKeys()}>
        <ZoomButtons viewport={viewport} />
      </div>
      <SlowSeek player={player} />
    </div>
  );
}

/** What the board says, or how the run stands when it is not in play. */
function Caption({ player }: { readonly player: Player }): JSX.Element {
  const { stage } = player;
  const { status, cause } = player.loop.sight.value;
  const outcome = status === 'playing' ? '' : watchWords().status[status];
  const why = cause === undefined ? '' : (stage.view.words().causes[cause] ?? '');
  const text = `${outcome} ${why}`.trim() || stage.caption.value;
  return <div role="status">{text && <p class="caption">{text}</p>}</div>;
}

function SlowSeek({ player }: { readonly player: Player }): JSX.Element | null {
  const share = player.sought.value;
  if (share === undefined) return null;
  const own = watchWords();
  return (
    <div class="card slow-seek">
      <progress class="bar" value={share} aria-label={own.seeking} />
      <Button label={own.cancel} onClick={() => player.cancelSeek()} />
    </div>
  );
}
