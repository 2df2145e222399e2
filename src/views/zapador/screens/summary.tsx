import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { drawRows } from '../../../engine/board/grid.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { formatMbf } from '../../../games/zapador/tools/mbf.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { saveFile } from '../../../stage/ui/files.ts';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { Figures, type LabelledFigure } from '../../../stage/ui/page.tsx';
import type { SummaryProps } from '../../../stage/view.ts';
import { number, percent } from '../../../stage/words.ts';
import { describeAdvice } from '../words/advice.ts';
import { words } from '../words/play.ts';
import { screenWords } from '../words/screens.ts';
import { bestWins, seconds } from './times.tsx';
import './figures.css';

export function Summary({ run, host }: SummaryProps<Zapador>): JSX.Element | null {
  const sight = run.look();
  const { ending, clock, clicks } = sight.detail;
  const wins = useLoaded(() => host.wins(), [run]);
  // The result stands without the look back, so a worker that cannot be loaded is no crash.
  const review = useLoaded(
    async () => sight.cause === 'mine' && host.ask(run, { type: 'review' }).catch(() => undefined),
    [run],
  );
  if (!ending?.ground) return null;

  const { bbbvDone, ground } = ending;
  const best = bestWins(wins ?? []).get(run.table ?? '');
  const bbbv = number(sight.stats.bbbv ?? 0);
  const figures: LabelledFigure[] = [
    [words().time, seconds(clock)],
    ['3BV', sight.status === 'won' ? bbbv : `${number(bbbvDone)}/${bbbv}`],
    ['3BV/s', clock > 0 ? number((bbbvDone * TICKS_PER_SECOND) / clock) : '–'],
    [screenWords().efficiency, clicks > 0 ? percent(bbbvDone / clicks) : '–'],
  ];
  if (sight.status === 'won' && run.table !== undefined) {
    figures.push([screenWords().bestTime, best ? seconds(best.clock) : '–']);
  }

  function save(): void {
    const rows = drawRows(sight.detail, (tile) => (ground[tile] === '*' ? '*' : '.'));
    saveFile(
      `zapador-${run.setup.seed}.mbf`,
      formatMbf(rows.join('\n')),
      'application/octet-stream',
    );
  }

  return (
    <>
      {sight.cause === 'mine' && (
        <p class="soft sweep-review" role="status">
          {review && describeAdvice(review)}
        </p>
      )}
      <Figures class="sweep-figures" figures={figures} />
      <Button kind="quiet" icon={Download} label={screenWords().saveBoard} onClick={save} />
    </>
  );
}
