import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { settleOptions } from '../../../engine/run/setup.ts';
import { zapador } from '../../../games/zapador/index.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { Page } from '../../../stage/ui/page.tsx';
import type { ScreenProps, Win } from '../../../stage/view.ts';
import { number } from '../../../stage/words.ts';
import { variantName } from '../words/options.ts';
import { words } from '../words/play.ts';
import { screenWords } from '../words/screens.ts';
import './figures.css';

export function Screen({ host }: ScreenProps<Zapador>): JSX.Element {
  const wins = useLoaded(() => host.wins(), []);
  const best = [...bestWins(wins ?? [])]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([table, { options, clock }]) => ({
      table,
      clock,
      setup: settleOptions(zapador, options),
    }))
    .filter(({ setup }) => setup.daily === undefined);
  return (
    <Page title={words().bestTimes} back={host.address()}>
      {wins && best.length === 0 && <p class="card">{screenWords().noTimes}</p>}
      {best.length > 0 && (
        <dl class="card best-times">
          {best.map(({ table, setup, clock }) => (
            <div key={table}>
              <dt>
                {words().modes[setup.mode].name} · {variantName(setup)}
              </dt>
              <dd>{seconds(clock)}</dd>
            </div>
          ))}
        </dl>
      )}
    </Page>
  );
}

export function seconds(ticks: number): string {
  return `${number(ticks / TICKS_PER_SECOND)} s`;
}

/** The fastest win without help in each table. */
export function bestWins(wins: readonly Win<Zapador>[]): Map<string, Win<Zapador>> {
  const best = new Map<string, Win<Zapador>>();
  for (const win of wins) {
    if (win.table === undefined || win.assisted) continue;
    if (win.clock < (best.get(win.table)?.clock ?? Infinity)) best.set(win.table, win);
  }
  return best;
}
