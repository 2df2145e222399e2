import { Download, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import {
  CLICK_KINDS,
  type Clicks,
  efficiencyOf,
  sumOf,
  totalOf,
} from '../../../games/zapador/tools/clicks.ts';
import { bbbvSolved } from '../../../games/zapador/tools/solved.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { Figures, type LabelledFigure } from '../../../stage/ui/page.tsx';
import type { SummaryProps } from '../../../stage/view.ts';
import { number, percent } from '../../../stage/words.ts';
import { clicksIn } from '../click-counter.ts';
import { describeAdvice } from '../words/advice.ts';
import { seconds, twoDecimals, words } from '../words/play.ts';
import { screenWords } from '../words/screens.ts';
import { saveBoard, saveVideo } from './saving.ts';
import './figures.css';

export function Summary({ run, notes, host }: SummaryProps<Zapador>): JSX.Element | null {
  const own = screenWords();
  const sight = run.look();
  const { ending, clock, clicks: moves } = sight.detail;
  const wins = useLoaded(() => host.wins(), [run]) ?? [];
  // The result stands without the look back, so a worker that cannot be loaded is no crash.
  const review = useLoaded(
    async () => sight.cause === 'mine' && host.ask(run, { type: 'review' }).catch(() => undefined),
    [run],
  );
  if (!ending?.ground) return null;

  const bbbvDone = bbbvSolved(sight.detail);
  const noted = clicksIn(notes);
  const clicks = noted?.moves === moves ? noted : undefined;
  const efficiency = efficiencyOf(bbbvDone, clicks);
  const bbbv = number(sight.stats.bbbv ?? 0);
  const figures: LabelledFigure[] = [
    [words().time, seconds(clock)],
    ['3BV', sight.status === 'won' ? bbbv : `${number(bbbvDone)}/${bbbv}`],
    ['3BV/s', clock > 0 ? twoDecimals((bbbvDone * TICKS_PER_SECOND) / clock) : '–'],
    [own.efficiency, efficiency === undefined ? '–' : percent(efficiency)],
  ];
  const { table } = run;
  if (sight.status === 'won' && table !== undefined) {
    const rivals = wins.filter((win) => win.table === table && !win.assisted);
    const best = rivals.reduce((least, win) => Math.min(least, win.clock), Infinity);
    figures.push([own.bestTime, rivals.length > 0 ? seconds(best) : '–']);
  }

  return (
    <>
      {sight.cause === 'mine' && (
        <p class="soft sweep-review" role="status">
          {review && describeAdvice(review)}
        </p>
      )}
      <Figures class="sweep-figures" figures={figures} />
      {clicks && <p class="soft sweep-clicks">{describeClicks(clicks)}</p>}
      <div class="sweep-files">
        <Button
          kind="quiet"
          icon={Download}
          label={own.saveBoard}
          brief=".mbf"
          onClick={() => saveBoard(run)}
        />
        {run.setup.mode === 'classic' && (
          <Button
            kind="quiet"
            icon={Download}
            label={own.saveVideo}
            brief=".rawvf"
            onClick={() => saveVideo(run, clicks)}
          />
        )}
        {table !== undefined && run.setup.daily === undefined && (
          <Button
            kind="quiet"
            icon={Timer}
            label={words().records}
            href={host.address('times', { table })}
          />
        )}
      </div>
    </>
  );
}

/** "25 clicks, 10 wasted: left 13+4 · right 2 · chord 0+6". After a plus come the wasted ones. */
function describeClicks(clicks: Clicks): string {
  const { effective, wasted } = clicks;
  const own = screenWords();
  const kinds = CLICK_KINDS.filter((kind) => effective[kind] + wasted[kind] > 0).map((kind) => {
    const more = wasted[kind] > 0 ? `+${number(wasted[kind])}` : '';
    return `${own.kinds[kind].toLowerCase()}\u00a0${number(effective[kind])}${more}`;
  });
  return `${own.clickCount(totalOf(clicks), sumOf(wasted))}: ${kinds.join(' · ')}`;
}
