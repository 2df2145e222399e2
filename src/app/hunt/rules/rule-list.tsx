import type { JSX } from 'preact';
import type { Rulebook, RuleText } from '../../../stage/rulebook.ts';
import { language } from '../../../stage/words.ts';
import { ruleWords } from './words.ts';
import './rules.css';

const MARK = /^[†‡]/;

function Line({ text }: { readonly text: string }): JSX.Element {
  const mark = MARK.exec(text)?.[0];
  return (
    <li>
      <b aria-hidden={!mark}>{mark ?? '•'}</b>
      <span>{text.replace(MARK, '')}</span>
    </li>
  );
}

export function RuleLines({ rule }: { readonly rule: RuleText }): JSX.Element {
  const [headings, ...rows] = rule.table ?? [];
  return (
    <>
      <ul class="rule-lines">
        {rule.lines.map((line) => (
          <Line key={line} text={line} />
        ))}
      </ul>
      {headings && (
        <table class="rule-table">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

interface ListProps {
  readonly rulebook: Rulebook;
  /** The level of a rule's heading, under that of the page or the dialog. */
  readonly Heading: 'h2' | 'h3';
}

export function RuleList({ rulebook, Heading }: ListProps): JSX.Element {
  const { ours, loosened } = ruleWords();
  return (
    <>
      <ul class="rule-lines soft">
        <Line text={`† ${ours}`} />
        <Line text={`‡ ${loosened}`} />
      </ul>
      {Object.entries(rulebook).map(([number, rule]) => (
        <section key={number} class="numbered-rule">
          <Heading>
            <span>{number}</span> {rule[language.value].title}
          </Heading>
          <RuleLines rule={rule[language.value]} />
        </section>
      ))}
    </>
  );
}
