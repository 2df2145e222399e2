import { Check, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { settleOptions, tableOf } from '../../engine/run/setup.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { language } from '../../stage/words.ts';
import { Tables } from '../scores/tables.tsx';
import { addDays, daysPlayed, streakOf, today, useToday } from '../shell/days.ts';
import type { GameScreenProps } from '../shell/game-context.ts';
import { Cast } from '../shell/preview.tsx';
import { addressOf } from '../shell/routes.ts';
import { nameOfDay, words } from '../shell/words.ts';
import { highScores } from '../storage/high-scores.ts';
import { historyEdition, listRuns } from '../storage/history.ts';
import { ShareResult } from './share-result.tsx';
import { dailyWords } from './words.ts';
import './daily.css';

const DAYS_SHOWN = 7;

export function DailyScreen({ context }: GameScreenProps): JSX.Element {
  const { id, name, view, host } = context;
  const runs = useLoaded(() => listRuns(id), [historyEdition.value]);
  const day = useToday();
  const setup = settleOptions(view.game, { daily: day });
  const table = tableOf(view.game, setup)!;
  const played = daysPlayed(runs ?? []);
  const streak = streakOf(played, day);
  const [best] = highScores(runs ?? [], table);
  return (
    <Page title={`${name}: ${words().daily}`} back={addressOf(id)}>
      {runs && (
        <>
          <section class="card daily">
            <Cast view={view} />
            <h2>{nameOfDay(day)}</h2>
            <p class="soft">{dailyWords().about}</p>
            <Week day={day} played={played} />
            <p>
              <b>{streak > 0 ? dailyWords().streak(streak) : dailyWords().noStreak}</b>
            </p>
            <Button
              kind="main"
              icon={Play}
              label={words().play}
              onClick={() => host.play({ daily: today() })}
            />
            {best && <ShareResult context={context} record={best} />}
          </section>
          <Tables gameId={id} setup={setup} table={table} runs={runs}>
            <Button
              label={dailyWords().yesterday}
              href={addressOf(id, 'scores', { daily: addDays(day, -1) })}
            />
          </Tables>
        </>
      )}
    </Page>
  );
}

function Week({ day, played }: { day: string; played: ReadonlySet<string> }): JSX.Element {
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) =>
    addDays(day, index + 1 - DAYS_SHOWN),
  );
  const weekday = new Intl.DateTimeFormat(language.value, { weekday: 'short', timeZone: 'UTC' });
  return (
    <ol class="week">
      {days.map((each) => (
        <li key={each} data-played={played.has(each)}>
          <span class="soft">{weekday.format(new Date(each))}</span>
          <b>
            {played.has(each) ? <Check aria-hidden strokeWidth={3.5} /> : Number(each.slice(-2))}
          </b>
          <span class="unseen">{played.has(each) ? dailyWords().played : dailyWords().missed}</span>
        </li>
      ))}
    </ol>
  );
}
