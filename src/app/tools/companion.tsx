import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { toolWords } from '../sharing/words.ts';
import type { GameInPlay } from '../shell/game-context.ts';
import { addressOf, sceneIn } from '../shell/routes.ts';
import '../sharing/sharing.css';

interface Props {
  readonly play: GameInPlay;
  readonly inMenu?: boolean;
}

/** Goes with a run that the workshop started: the way back, and what a scene should show. */
export function Companion({ play, inMenu }: Props): JSX.Element {
  const { id, view } = play.context;
  const sceneId = sceneIn(play.from);
  const tools = useLoaded(() => view.loadTools(), [view]);
  const label = sceneId === undefined ? toolWords().toEditor : toolWords().toScenes;
  const href = addressOf(id, sceneId === undefined ? 'editor' : 'scenes');
  if (inMenu || sceneId === undefined) {
    const kind = inMenu && play.session.run.status === 'won' ? 'main' : undefined;
    return <Button kind={kind} icon={ArrowLeft} label={label} href={href} />;
  }
  return (
    <div class="card companion" data-no-gestures>
      <Button kind="icon" icon={ArrowLeft} label={label} href={href} />
      <p>{tools?.words().scenes[sceneId]?.says}</p>
    </div>
  );
}
