import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { resumeRun } from '../../../engine/run/replay.ts';
import { zapador } from '../../../games/zapador/index.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import type { Host } from '../../../stage/view.ts';
import { language, number, percent } from '../../../stage/words.ts';
import { saveVideo } from '../screens/saving.ts';
import { seconds, twoDecimals } from '../words/play.ts';
import { screenWords } from '../words/screens.ts';
import type { PastGame } from './games.ts';
import { recordWords } from './words.ts';

const LISTED_WINS = 5;

interface Props {
  readonly wins: readonly PastGame[];
  readonly host: Host<Zapador>;
}

export function Fastest({ wins, host }: Props): JSX.Element {
  const fastest = wins.toSorted((a, b) => a.run.clock - b.run.clock).slice(0, LISTED_WINS);

  async function save({ run, clicks }: PastGame): Promise<void> {
    try {
      saveVideo(resumeRun(zapador, await host.replayOf(run), { trusted: true }), clicks);
    } catch (error) {
      host.notify(await host.explain(error));
    }
  }

  return (
    <section class="card">
      <h2>{recordWords().fastest}</h2>
      <ol class="fastest-wins">
        {fastest.map((game) => (
          <li key={game.run.id}>
            <p>
              <b>{seconds(game.run.clock)}</b>{' '}
              <span class="soft">
                {dayOf(game)}
                {game.hasFlags === false && ' · NF'}
              </span>
              <span class="soft facts">{factsOf(game)}</span>
            </p>
            {game.run.options.mode === 'classic' && (
              <Button
                kind="icon"
                icon={Download}
                label={`${screenWords().saveVideo}: ${seconds(game.run.clock)}`}
                onClick={() => void save(game)}
              />
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function dayOf({ run }: PastGame): string {
  return new Date(run.at).toLocaleDateString(language.value, { dateStyle: 'medium' });
}

function factsOf({ run, speed, efficiency }: PastGame): string {
  const facts = [
    run.stats.bbbv && `3BV\u00a0${number(run.stats.bbbv)}`,
    speed && `${twoDecimals(speed)}\u00a03BV/s`,
    efficiency && `${screenWords().efficiency}\u00a0${percent(efficiency)}`,
  ];
  return facts.filter(Boolean).join(' · ');
}
