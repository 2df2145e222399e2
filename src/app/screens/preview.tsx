import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '../../engine/run.ts';
import { Stage } from '../../stage/stage.ts';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import type { View } from '../../stage/view.ts';

/** A run, standing still. It fills its parent, which must be positioned. */
export function Preview({ view, run }: { view: View; run: Run }): JSX.Element {
  const stage = useMemo(() => new Stage(view, run), [view, run]);
  return <StageArea stage={stage} />;
}
