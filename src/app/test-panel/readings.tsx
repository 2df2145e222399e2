import type { JSX } from 'preact';
import type { Session } from '../../session/session.ts';
import type { ViewTools } from '../../stage/view.ts';
import { number } from '../../stage/words.ts';
import { toolWords } from '../sharing/words.ts';
import { words } from '../shell/words.ts';
import type { Tester } from './tester.ts';
import { panelWords } from './words.ts';

const LONGEST_FACTS = 90;

function textOf(value: unknown): string {
  if (typeof value === 'number') return number(value);
  if (typeof value === 'boolean') return value ? panelWords().yes : panelWords().no;
  if (Array.isArray(value)) return value.map(textOf).join(' ');
  return typeof value === 'string' && value !== '' ? value : '–';
}

/** The game's stats as they change, with what it takes to find the same moment again. */
export function Readings(props: { session: Session; tools: ViewTools }): JSX.Element {
  const { loop, run } = props.session;
  const { stats, tick, assisted } = loop.sight.value;
  const names: Readonly<Record<string, string>> = props.tools.words().stats;
  const readings = [
    ...Object.entries(stats).map(([name, value]) => [names[name] ?? name, textOf(value)]),
    [panelWords().tick, String(tick)],
    [toolWords().seed, String(run.setup.seed)],
    [words().assisted, textOf(assisted)],
  ];
  return (
    <dl class="readings">
      {readings.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Events keep the names that the library gives them, which is what a bug report should quote. */
export function EventLog({ tester }: { readonly tester: Tester }): JSX.Element {
  const log = tester.log.value;
  if (log.length === 0) return <p class="soft">{panelWords().noEvents}</p>;
  return (
    <ol class="event-log" lang="en">
      {log.map(({ number: key, tick, event: { type, ...facts } }) => (
        <li key={key}>
          <span class="soft">{tick}</span> <b>{type}</b> {describe(facts)}
        </li>
      ))}
    </ol>
  );
}

function describe(facts: object): string {
  const brief = (_: string, value: unknown): unknown =>
    Array.isArray(value) && value.length > 3 ? `×${value.length}` : value;
  const text = JSON.stringify(facts, brief).slice(1, -1).replaceAll('"', '').replaceAll(',', ', ');
  return text.length > LONGEST_FACTS ? `${text.slice(0, LONGEST_FACTS)}…` : text;
}
