import { Check, Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { count, dictionary } from '../../stage/words.ts';
import { VIEWS } from '../../views/index.ts';
import { pictureOf } from '../../views/pictures.ts';
import { daysPlayed, streakOf, useToday } from '../shell/days.ts';
import { addressOf } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import type { RunRecord } from '../storage/history.ts';

const own = dictionary({
  en: {
    title: 'Today’s challenges',
    streak: (days: number) => `${count(days, 'day', 'days')} in a row`,
    noStreak: 'Start a streak',
    played: 'played',
  },
  es: {
    title: 'Retos de hoy',
    streak: (days) => count(days, 'día seguido', 'días seguidos'),
    noStreak: 'Empieza una racha',
    played: 'jugado',
  },
  ca: {
    title: 'Reptes de hui',
    streak: (days) => count(days, 'dia seguit', 'dies seguits'),
    noStreak: 'Comença una ratxa',
    played: 'jugat',
  },
});

/** The day's challenge of each game. Any one of them keeps this streak going. */
export function Today({ runs }: { readonly runs: readonly RunRecord[] | undefined }): JSX.Element {
  const day = useToday();
  const streak = streakOf(daysPlayed(runs ?? []), day);
  const todays = runs?.filter(({ options }) => options.daily === day) ?? [];
  const isPlayed = (id: string): boolean =>
    daysPlayed(todays.filter(({ game }) => game === id)).size > 0;
  return (
    <section class="today" aria-labelledby="today">
      <header>
        <h2 id="today">{own().title}</h2>
        <p class={streak > 0 ? 'streak' : 'soft'}>
          {streak > 0 && <Flame aria-hidden strokeWidth={2.5} />}
          {runs && (streak > 0 ? own().streak(streak) : own().noStreak)}
        </p>
      </header>
      <ol>
        {VIEWS.map(({ id, name }) => (
          <li key={id}>
            <a href={addressOf(id, 'daily')} data-played={isPlayed(id)}>
              <img src={pictureOf(id) ?? 'icon.svg'} alt="" />
              <span class="unseen">{words().daily}: </span>
              <span>{name}</span>
              {isPlayed(id) && <Check role="img" aria-label={own().played} strokeWidth={4} />}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
