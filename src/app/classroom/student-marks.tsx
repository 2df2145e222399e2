import { Columns2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, type Marks } from '../../classroom/grade.ts';
import { SHEET_WORDS } from '../../classroom/sheet-words.ts';
import type { FaultVerdict, GradedReport, ReportVerdict } from '../../classroom/verdicts.ts';
import { Button } from '../../stage/ui/button.tsx';
import { language } from '../../stage/words.ts';
import { Evidence } from './evidence.tsx';
import type { Subject } from './subject.ts';
import { classWords } from './words.ts';

function Verdict({ verdict }: { verdict: ReportVerdict | FaultVerdict }): JSX.Element {
  return <b class={`verdict ${verdict}`}>{SHEET_WORDS[language.value].verdicts[verdict]}</b>;
}

/** A student's line of the results, which opens on his faults and his reports. */
export function StudentMarks({ marks, subject }: { marks: Marks; subject: Subject }): JSX.Element {
  const own = classWords();
  const sheet = SHEET_WORDS[language.value];
  const [isOpen, setOpen] = useState(false);
  const { student, release, file, faults, reports } = marks;
  const hasReview = reports.some(({ verdict }) => verdict === 'to-review');
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="student">
            {student}
            {release > 1 && <span class="soft"> · {`${sheet.release} ${release}`}</span>}
          </span>
          {hasReview && <Verdict verdict="to-review" />}
          <span class={file === undefined ? 'soft' : undefined}>
            {file === undefined ? own.nothing : own.found(countOf(marks, 'found'), faults.length)}
          </span>
        </summary>
        {isOpen && (
          <div class="stack">
            <ul class="planted" aria-label={sheet.planted}>
              {faults.map(({ fault, verdict }) => (
                <li key={fault.id}>
                  {file !== undefined && <Verdict verdict={verdict} />} {fault.rule} ·{' '}
                  {fault.title[language.value]}
                </li>
              ))}
            </ul>
            <ol class="graded" aria-label={sheet.reports}>
              {reports.map((report, index) => (
                <Report key={index} report={report} subject={subject} />
              ))}
            </ol>
          </div>
        )}
      </details>
    </li>
  );
}

function Report({ report, subject }: { report: GradedReport; subject: Subject }): JSX.Element {
  const own = classWords();
  const sheet = SHEET_WORDS[language.value];
  const [isShown, setShown] = useState(false);
  const { verdict, fault, difference } = report;
  const cause = fault && `${fault.rule} · ${fault.title[language.value]}`;
  return (
    <li>
      <h3>
        {report.rule} · {report.title}
      </h3>
      <p>
        <b>{sheet.expected}:</b> {report.expected}
      </p>
      <p>
        <b>{sheet.observed}:</b> {report.observed}
      </p>
      <p>
        <Verdict verdict={verdict} /> {verdict === 'to-review' ? own.mayMean(cause) : cause}
        {report.isUnplayable && own.unplayable}
      </p>
      {difference && (
        <Button icon={Columns2} label={own.bothBoards} onClick={() => setShown(true)} />
      )}
      {difference && isShown && (
        <Evidence difference={difference} view={subject.view} onClose={() => setShown(false)} />
      )}
    </li>
  );
}
