import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import type { Session } from '../play/session.ts';
import { workshopWords } from '../sharing/words.ts';
import { addressOf, sceneIn } from '../shell/routes.ts';
import '../sharing/sharing.css';

interface Props {
  readonly session: Session;
  readonly inMenu?: boolean;
}

/** Goes with a run that the workshop started: the way back, and what a scene should show. */
export function Companion({ session, inMenu }: Props): JSX.Element {
  const { id, view } = session.cabinet;
  const sceneId = sceneIn(session.ticket.from);
  const workshop = useLoaded(() => view.loadWorkshop(), [view]);
  const label = sceneId === undefined ? workshopWords().toEditor : workshopWords().toScenes;
  const href = addressOf(id, sceneId === undefined ? 'editor' : 'scenes');
  if (inMenu || sceneId === undefined) {
    const kind = inMenu && session.run.status === 'won' ? 'main' : undefined;
    return <Button kind={kind} icon={ArrowLeft} label={label} href={href} />;
  }
  return (
    <div class="card companion" data-no-gestures>
      <Button kind="icon" icon={ArrowLeft} label={label} href={href} />
      <p>{workshop?.words().scenes[sceneId]?.says}</p>
    </div>
  );
}
