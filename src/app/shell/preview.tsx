import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '../../engine/run/run.ts';
import { GameLoop } from '../../session/loop.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import { Picture } from '../../stage/ui/picture.tsx';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import type { View } from '../../stage/view.ts';

export function Cast({ view }: { readonly view: View }): JSX.Element {
  return (
    <div class="cast">
      {view.cast.map((art, index) => (
        <Picture key={index} art={art} size={64} margin={12} />
      ))}
    </div>
  );
}

/** A run, standing still. It fills its parent, which must be positioned. */
export function Preview({ view, run }: { view: View; run: Run }): JSX.Element {
  const stage = useMemo(() => new Stage(view, new GameLoop(run, pageClock)), [view, run]);
  return <StageArea stage={stage} />;
}
