import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { number } from '../../stage/words.ts';
import type { Stepper } from './stepper.ts';
import { botWords } from './words.ts';

const LINE_WIDTH = 36;
const MOST_ITEMS = 40;
const LOG_LINES_SHOWN = 200;

interface Props {
  readonly stepper: Stepper;
}

/** A value much as JavaScript writes it: on one line where that fits, and with long lists cut. */
function written(value: unknown, indent: string = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent} `;
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const items = entries
    .slice(0, MOST_ITEMS)
    .map(([key, each]) => `${isList ? '' : `${key}: `}${written(each, inner)}`);
  if (entries.length > MOST_ITEMS) items.push(`… +${entries.length - MOST_ITEMS}`);
  const [opens, closes] = isList ? '[]' : '{}';
  const line = `${opens}${items.join(', ')}${closes}`;
  if (line.length <= LINE_WIDTH && !line.includes('\n')) return line;
  return `${opens}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${closes}`;
}

/** What the bot is given at the moment on the board, under the names that its code uses. */
export function Observed({ stepper }: Props): JSX.Element {
  const own = botWords();
  const { loop } = stepper.stage;
  // The sight changes a few times a second in play, which is as often as anyone can read.
  const { tick } = loop.sight.value;
  const { board, ...rest } = loop.run.observe();
  return (
    <section class="card observed">
      <h2>
        {own.observation} <small class="soft">{`tick ${tick}`}</small>
      </h2>
      <Answer stepper={stepper} />
      <pre role="group" tabIndex={0} aria-label={own.observation}>
        <b>observation</b> = {written({ board, ...rest })}
        {'\n\n'}
        <b>legalActions</b> = {written(loop.run.legalActions(0))}
      </pre>
    </section>
  );
}

function Answer({ stepper }: Props): JSX.Element | null {
  const step = stepper.step.value;
  const answer = stepper.recording.value?.moments[step]?.answer;
  return (
    <p class="answer">
      {answer === undefined ? (
        <span class="soft">{botWords().given}</span>
      ) : (
        <>
          {botWords().answer(number(step + 1))}{' '}
          <code>{answer === 'null' ? botWords().nothing : answer}</code>
        </>
      )}
    </p>
  );
}

/** What the bot has printed up to the moment on the board. */
export function Log({ stepper }: Props): JSX.Element {
  const own = botWords();
  const box = useRef<HTMLPreElement>(null);
  const recording = stepper.recording.value;
  const logged = recording?.moments[stepper.step.value]?.logged ?? 0;
  const lines = recording?.log.slice(Math.max(0, logged - LOG_LINES_SHOWN), logged) ?? [];
  useLayoutEffect(() => box.current!.scrollTo(0, box.current!.scrollHeight), [recording, logged]);
  return (
    <section class="card log">
      <h2>{own.log}</h2>
      <pre ref={box} role="group" tabIndex={0} aria-label={own.log}>
        {lines.length === 0 && <span class="soft">{own.emptyLog}</span>}
        {lines.map(({ tick, text }, index) => (
          <span key={index}>
            <i>{tick}</i> {`${text}\n`}
          </span>
        ))}
      </pre>
    </section>
  );
}
