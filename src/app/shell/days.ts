import { useLayoutEffect, useState } from 'preact/hooks';
import { isFinished, type Status } from '../../engine/contract/state.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** A timer set for midnight would stand still while the device sleeps, so the clock is read. */
const CHECK_MS = 5000;

/** The day in UTC, as `YYYY-MM-DD`: the same challenge for everyone at once. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Today, for a screen that may stay open past midnight. What a press starts asks `today` itself. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useLayoutEffect(() => {
    const check = (): void => setDay(today());
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, []);
  return day;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

interface Played {
  readonly status: Status;
  readonly options: Readonly<Record<string, unknown>>;
}

/** The days whose challenge was played to its end, won or lost. */
export function daysPlayed(runs: readonly Played[]): Set<string> {
  const days = runs.filter(isFinished).map(({ options }) => options.daily);
  return new Set(days.filter((day) => typeof day === 'string'));
}

/** Days in a row, up to today. Today's is not missed until today is over. */
export function streakOf(played: ReadonlySet<string>, day: string): number {
  const last = played.has(day) ? day : addDays(day, -1);
  let streak = 0;
  while (played.has(addDays(last, -streak))) streak++;
  return streak;
}
