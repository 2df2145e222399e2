import type { JSX } from 'preact';
import { seconds } from '../words/play.ts';
import { recordWords } from './words.ts';

const PLOTTED_WINS = 50;

/** A dot for each of the latest wins, given oldest first in ticks. Faster is lower. */
export function Plot({ times }: { readonly times: readonly number[] }): JSX.Element {
  const shown = times.slice(-PLOTTED_WINS);
  const slowest = Math.max(...shown);
  const fastest = Math.min(...shown);
  let best = times.slice(0, -PLOTTED_WINS).reduce((a, b) => Math.min(a, b), Infinity);
  const dots = shown.map((time, index) => {
    const isRecord = time < best;
    best = Math.min(best, time);
    const x = (100 * index) / (shown.length - 1);
    const y = slowest === fastest ? 50 : (100 * (slowest - time)) / (slowest - fastest);
    return { x, y, isRecord };
  });
  return (
    <figure class="time-plot">
      <div class="soft scale">
        <span>{seconds(slowest)}</span>
        <span>{seconds(fastest)}</span>
      </div>
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d="M0 0H100M0 100H100" />
          <polyline points={dots.map(({ x, y }) => `${x},${y}`).join(' ')} />
        </svg>
        {dots.map(({ x, y, isRecord }, index) => (
          <circle
            key={index}
            class={isRecord ? 'record' : ''}
            cx={`${x}%`}
            cy={`${y}%`}
            r={isRecord ? 5 : 2.5}
          />
        ))}
      </svg>
      <figcaption class="soft">{recordWords().plot(shown.length)}</figcaption>
    </figure>
  );
}
