import { Play, Settings, Trophy, Users, Wifi } from 'lucide-preact';
import type { JSX } from 'preact';
import { isFinished } from '../../engine/contract/state.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { useTitle } from '../../stage/ui/page.tsx';
import { dictionary, number } from '../../stage/words.ts';
import { type Listing, VIEWS } from '../../views/index.ts';
import { pictureOf } from '../../views/pictures.ts';
import { addressOf } from '../shell/routes.ts';
import { addressOfService } from '../shell/services.ts';
import { words } from '../shell/words.ts';
import { PRACTICE, tableKeyOf } from '../storage/high-scores.ts';
import { listRuns, type RunRecord } from '../storage/history.ts';
import { peekSave } from '../storage/saves.ts';
import './home.css';

const own = dictionary({
  en: { best: 'Your best:' },
  es: { best: 'Tu récord:' },
  ca: { best: 'El teu rècord:' },
});

export function HomeScreen(): JSX.Element {
  useTitle('');
  const runs = useLoaded(() => listRuns(), []) ?? [];
  return (
    <main class="page home">
      <header>
        <img src="icon.svg" alt="" />
        <h1>Recuadro</h1>
        <Button kind="icon" icon={Settings} label={words().settings} href={addressOf('settings')} />
      </header>
      <nav class="row ways-in">
        <Button icon={Users} label={words().together} href={addressOf('party')} />
        {addressOfService('rooms') && (
          <Button icon={Wifi} label={words().rooms} href={addressOf('room')} />
        )}
      </nav>
      <ul>
        {VIEWS.map((listing) => (
          <GameCard key={listing.id} listing={listing} best={bestOf(runs, listing.id)} />
        ))}
      </ul>
    </main>
  );
}

function bestOf(runs: readonly RunRecord[], id: string): number {
  return runs
    .filter((run) => run.game === id && isFinished(run) && tableKeyOf(run) !== PRACTICE)
    .reduce((best, { score }) => Math.max(best, score), 0);
}

function GameCard({ listing, best }: { listing: Listing; best: number }): JSX.Element {
  const { id, name } = listing;
  const result = peekSave(id)?.replay.result;
  return (
    <li>
      <a class="game" href={addressOf(id)}>
        <img src={pictureOf(id) ?? 'icon.svg'} alt="" width={448} height={336} />
        <h2>{name}</h2>
        <p class="soft">
          {best > 0 && (
            <>
              <Trophy aria-hidden />
              <span class="unseen">{own().best}</span> {number(best)}
            </>
          )}
        </p>
      </a>
      {result && !isFinished(result) && (
        <a class="button main" href={addressOf(id, 'paused')}>
          <Play aria-hidden strokeWidth={2.5} />
          {words().continue}
          <span class="unseen"> {name}</span>
        </a>
      )}
    </li>
  );
}
