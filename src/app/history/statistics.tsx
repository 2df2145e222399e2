import type { JSX } from 'preact';
import { Figures, type LabelledFigure } from '../../stage/ui/page.tsx';
import { duration, number } from '../../stage/words.ts';
import type { RunRecord } from '../storage/history.ts';
import { historyWords } from './words.ts';

const PLOTTED_GAMES = 30;
const PLOT = { width: 300, height: 70, bar: 0.72, fewestBars: 12 };

/** The figures of some finished runs, oldest first, and a plot of the latest. */
export function Statistics({ runs }: { readonly runs: readonly RunRecord[] }): JSX.Element {
  const words = historyWords();
  const scores = runs.map(({ score }) => score);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const figures: LabelledFigure[] = [
    [words.games, number(runs.length)],
    [words.wins, number(runs.filter(({ status }) => status === 'won').length)],
    [words.best, number(scores.reduce((best, score) => Math.max(best, score), 0))],
    [words.mean, number(Math.round(sum(scores) / Math.max(1, runs.length)))],
    [words.time, duration(sum(runs.map(({ ticks }) => ticks)))],
  ];
  return (
    <>
      <Figures class="figures" figures={figures} />
      {scores.length > 1 && <Plot scores={scores.slice(-PLOTTED_GAMES)} />}
    </>
  );
}

/** A bar for each game. Those that beat all before them stand out. */
function Plot({ scores }: { readonly scores: readonly number[] }): JSX.Element {
  const { width, height, bar, fewestBars } = PLOT;
  const step = width / Math.max(fewestBars, scores.length);
  const highest = Math.max(1, ...scores);
  const label = historyWords().plot(scores.length, scores[0]!, scores.at(-1)!);
  return (
    <figure>
      <svg class="plot" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        {scores.map((score, index) => {
          const tall = Math.max(2, (height * score) / highest);
          const isBest = score > Math.max(0, ...scores.slice(0, index));
          return (
            <rect
              key={index}
              class={isBest ? 'best' : ''}
              x={index * step}
              y={height - tall}
              width={step * bar}
              height={tall}
              rx={2.5}
            />
          );
        })}
      </svg>
      <figcaption class="soft">{historyWords().plotKey}</figcaption>
    </figure>
  );
}
