import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Sight } from '../../engine/contract/game.ts';
import type { Run } from '../../engine/run/run.ts';
import { GameLoop } from '../../session/loop.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import { Picture } from '../../stage/ui/picture.tsx';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import { Surroundings } from '../../stage/ui/surroundings.tsx';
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

export interface Shown {
  readonly view: View;
  readonly run: Run;
  /** Drawn in place of the run's own. */
  readonly sight?: Sight;
}

/** A run, standing still in its scenery. It fills its parent, which must be positioned. */
export function Preview({ view, run, sight, isBare }: Shown & { isBare?: boolean }): JSX.Element {
  const stage = useMemo(() => {
    const loop = new GameLoop(run, pageClock);
    if (sight) loop.sight.value = loop.latest = sight;
    return new Stage(view, loop);
  }, [view, run, sight]);
  if (isBare) return <StageArea stage={stage} />;
  return (
    <div class="in-scenery" data-played={sight !== undefined}>
      <Surroundings stage={stage} />
      <div>
        <StageArea stage={stage} />
      </div>
    </div>
  );
}
