import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Choice, Select } from '../../../stage/ui/fields.tsx';
import { saveFile } from '../../../stage/ui/files.ts';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { Figures, type LabelledFigure, Page } from '../../../stage/ui/page.tsx';
import type { ScreenProps } from '../../../stage/view.ts';
import { number, percent } from '../../../stage/words.ts';
import { seconds, twoDecimals, words } from '../words/play.ts';
import { screenWords } from '../words/screens.ts';
import { gamesAsCsv } from './csv.ts';
import { Fastest } from './fastest.tsx';
import { loadGames, type PastGame } from './games.ts';
import { Plot } from './plot.tsx';
import { type BestAndMean, recordsOf } from './records.ts';
import { nameOfLevel, recordWords } from './words.ts';
import './records.css';

const STYLES = ['all', 'flags', 'none'] as const;

type Props = ScreenProps<Zapador>;
type Games = { readonly games: readonly PastGame[] };

export function Screen(props: Props): JSX.Element {
  const { host } = props;
  const own = recordWords();
  const games = useLoaded(() => loadGames(host), []);
  const counted = games?.filter(({ table }) => table !== undefined);
  return (
    <Page title={words().records} back={host.address()}>
      {counted?.length === 0 && <p class="card">{own.none}</p>}
      {counted && counted.length > 0 && <Levels {...props} games={counted} />}
      {games && games.length > 0 && (
        <>
          <Button
            icon={Download}
            label={own.saveCsv}
            onClick={() => saveFile('zapador.csv', gamesAsCsv(games), 'text/csv')}
          />
          <p class="soft">{own.about}</p>
        </>
      )}
    </Page>
  );
}

/** One level at a time: at first the one in the address, or else the last played. */
function Levels({ games, params, host }: Props & Games): JSX.Element {
  const own = recordWords();
  const tables = new Map(games.map(({ table, run }) => [table!, run]));
  const asked = params.get('table') ?? '';
  const [choice, setChoice] = useState({
    table: tables.has(asked) ? asked : games.at(-1)!.table!,
    style: STYLES.find((each) => each === params.get('style')) ?? 'all',
  });
  const { table, style } = choice;
  const shown = games.filter(
    (game) => game.table === table && (style === 'all' || game.hasFlags === (style === 'flags')),
  );
  const wins = shown.filter(({ isWon }) => isWon);

  function choose(change: Partial<typeof choice>): void {
    setChoice({ ...choice, ...change });
    host.rename(host.address('times', { ...choice, ...change }));
  }

  return (
    <>
      <section class="card sweep-records">
        <Select
          label={own.level}
          value={table}
          choices={[...tables.keys()]
            .sort()
            .map((value) => ({ value, label: nameOfLevel(tables.get(value)!) }))}
          onChange={(value) => choose({ table: value })}
        />
        <Choice
          label={own.games}
          value={style}
          choices={STYLES.map((value) => ({ value, label: own.styles[value] }))}
          onChange={(value) => choose({ style: value })}
        />
        {shown.length > 0 ? <LevelRecords games={shown} /> : <p>{own.noneOfKind}</p>}
        {wins.length > 1 && <Plot times={wins.map(({ run }) => run.clock)} />}
      </section>
      {wins.length > 0 && <Fastest wins={wins} host={host} />}
    </>
  );
}

function LevelRecords({ games }: Games): JSX.Element {
  const own = recordWords();
  const records = recordsOf(games);
  const uncounted = games.filter(({ isWon, clicks }) => isWon && !clicks).length;
  const figures: LabelledFigure[] = [
    [own.games, number(records.games)],
    [own.winRate, percent(records.wins / records.games)],
    [own.streak, number(records.streak)],
    [own.longestStreak, number(records.longestStreak)],
  ];
  return (
    <>
      <table aria-label={words().records}>
        <thead>
          <tr>
            <td />
            <th scope="col">{own.best}</th>
            <th scope="col">{own.mean}</th>
          </tr>
        </thead>
        <tbody>
          <Row label={words().time} values={records.time} format={seconds} />
          <Row label="3BV/s" values={records.speed} format={twoDecimals} />
          <Row label={screenWords().efficiency} values={records.efficiency} format={percent} />
        </tbody>
      </table>
      {uncounted > 0 && <p class="soft">{own.uncounted(uncounted)}</p>}
      <Figures figures={figures} />
    </>
  );
}

interface RowProps {
  readonly label: string;
  readonly values: BestAndMean | undefined;
  readonly format: (value: number) => string;
}

function Row({ label, values, format }: RowProps): JSX.Element {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{values ? format(values.best) : '–'}</td>
      <td>{values ? format(values.mean) : '–'}</td>
    </tr>
  );
}
