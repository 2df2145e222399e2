import type { JSX } from 'preact';
import { settleOptions } from '../../engine/run/setup.ts';
import { zapador } from '../../games/zapador/index.ts';
import type { Zapador } from '../../games/zapador/rules/types.ts';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import type { ScreenProps } from '../../stage/view.ts';
import { moreWords } from './more-words.ts';
import { variantName } from './names.ts';
import { bestWins, seconds } from './times.ts';
import { words } from './words.ts';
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
      {wins && best.length === 0 && <p class="card">{moreWords().noTimes}</p>}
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
