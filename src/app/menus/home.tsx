import { GraduationCap, Play, Settings, Trophy, Users, Wifi } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isFinished } from '../../engine/contract/state.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { useTitle } from '../../stage/ui/page.tsx';
import { dictionary, number } from '../../stage/words.ts';
import { type Listing, VIEWS } from '../../views/index.ts';
import { pictureOf } from '../../views/pictures.ts';
import { findPart, partId } from '../shell/parts.ts';
import { addressOf } from '../shell/routes.ts';
import { addressOfService } from '../shell/services.ts';
import { words } from '../shell/words.ts';
import { progressOf } from '../stars/progress.ts';
import { StarCount } from '../stars/stars.tsx';
import { PRACTICE, tableKeyOf } from '../storage/high-scores.ts';
import { listRuns, type RunRecord } from '../storage/history.ts';
import { peekSave } from '../storage/saves.ts';
import { Today } from './today.tsx';
import './home.css';
import './today.css';

const own = dictionary({
  en: { best: 'Your best:' },
  es: { best: 'Tu récord:' },
  ca: { best: 'El teu rècord:' },
});

export function HomeScreen(): JSX.Element {
  useTitle('');
  const runs = useLoaded(() => listRuns(), []);
  return (
    <main class="page home">
      <header>
        <img src="icon.svg" alt="" />
        <h1>Recuadro</h1>
        <Button kind="icon" icon={Settings} label={words().settings} href={addressOf('settings')} />
      </header>
      <div class="ways-in">
        <Today runs={runs} />
        <nav class="row">
          <Button icon={Users} label={words().together} href={addressOf('party')} />
          {addressOfService('rooms') && (
            <Button icon={Wifi} label={words().rooms} href={addressOf('room')} />
          )}
        </nav>
      </div>
      <ul>
        {VIEWS.map((listing) => (
          <GameCard key={listing.id} listing={listing} runs={runs} />
        ))}
      </ul>
      <footer>
        <Button
          kind="quiet"
          icon={GraduationCap}
          label={words().classroom}
          href={addressOf('classroom')}
        />
      </footer>
    </main>
  );
}

function bestOf(runs: readonly RunRecord[], id: string): number {
  return runs
    .filter((run) => run.game === id && isFinished(run) && tableKeyOf(run) !== PRACTICE)
    .reduce((best, { score }) => Math.max(best, score), 0);
}

/** The part whose save is to be gone on with: the solo game's, or else its adventure's. */
function savedPartOf(id: string): string | undefined {
  return [id, partId(id, 'adventure')].find((part) => {
    const result = peekSave(part)?.replay.result;
    return result && !isFinished(result);
  });
}

interface CardProps {
  readonly listing: Listing;
  readonly runs: readonly RunRecord[] | undefined;
}

function GameCard({ listing: { id, name }, runs }: CardProps): JSX.Element {
  const saved = useMemo(() => savedPartOf(id), [id]);
  const best = useMemo(() => bestOf(runs ?? [], id), [runs, id]);
  const progress = useLoaded(
    async () => runs && progressOf(findPart(partId(id, 'adventure'))!, runs),
    [runs, id],
  );
  return (
    <li>
      <a class="game" href={addressOf(id)}>
        <img src={pictureOf(id) ?? 'icon.svg'} alt="" width={448} height={336} />
        <h2>{name}</h2>
        <p class="soft">
          {progress && <StarCount earned={progress.earned} possible={progress.possible} />}
          {best > 0 && (
            <span class="best">
              <Trophy aria-hidden />
              <span class="unseen">{own().best}</span> {number(best)}
            </span>
          )}
        </p>
      </a>
      {saved && (
        <a class="button main" href={addressOf(saved, 'paused')}>
          <Play aria-hidden strokeWidth={2.5} />
          {words().continue}
          <span class="unseen"> {name}</span>
        </a>
      )}
    </li>
  );
}
