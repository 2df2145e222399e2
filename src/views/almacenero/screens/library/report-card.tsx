import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RecuadroError } from '../../../../engine/errors.ts';
import { Button } from '../../../../stage/ui/button.tsx';
import { useLoaded } from '../../../../stage/ui/loading.tsx';
import { language } from '../../../../stage/words.ts';
import type { Report } from '../../library/opening.ts';
import { describeProblem, problemWords } from '../../words/problems.ts';
import type { AlmaceneroHost } from './links.tsx';

const FIRST_PROBLEMS = 8;
const MORE_PROBLEMS = 200;

async function describeRefusal(host: AlmaceneroHost, refusal: unknown): Promise<string> {
  if (refusal === undefined) return '';
  if (!(refusal instanceof RecuadroError)) return problemWords().unreadable;
  if (refusal.facts.reason === 'not-text') return problemWords().notText;
  return refusal.facts.reason === 'unpacked' ? problemWords().unpacked : host.explain(refusal);
}

/** What came of one file: how many levels were kept, and each problem with its line. */
export function ReportCard({
  host,
  report,
}: {
  readonly host: AlmaceneroHost;
  readonly report: Report;
}): JSX.Element {
  const { name, kept, problems, titlesMayBeWrong, refusal } = report;
  const [shown, setShown] = useState(FIRST_PROBLEMS);
  const why = useLoaded(() => describeRefusal(host, refusal), [refusal, language.value]);
  const words = problemWords();
  const outcome = kept && (kept.isNew ? words.added(kept.levels) : words.alreadyThere);
  return (
    <div class="card report">
      <p>
        <b>{name}:</b> <span class={kept ? '' : 'error'}>{outcome ?? words.nothingAdded}</span>{' '}
        {why}
      </p>
      {titlesMayBeWrong && <p>{words.titlesMayBeWrong}</p>}
      {problems.length > 0 && (
        <ul>
          {problems.slice(0, shown).map((problem, index) => (
            <li key={index}>{describeProblem(problem)}</li>
          ))}
        </ul>
      )}
      {problems.length > shown && (
        <Button
          label={words.more(problems.length - shown)}
          onClick={() => setShown(shown + MORE_PROBLEMS)}
        />
      )}
    </div>
  );
}
