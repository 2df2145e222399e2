import { figuresThatDiffer } from '../../classroom/figures.ts';
import { countOf, type Marks } from '../../classroom/grade.ts';
import { SHEET_WORDS, type SheetLanguage } from '../../classroom/sheet-words.ts';
import type { GradedReport } from '../../classroom/verdicts.ts';
import type { Difference } from '../../engine/faults/acting.ts';

const GAP = '    ';

export function marksAsData(marks: Marks, language: SheetLanguage): object {
  const { student, release, file = null, reports, faults } = marks;
  return {
    name: student,
    release,
    file,
    faults: faults.map(({ fault: { id, rule, title }, verdict }) => ({
      id,
      rule,
      title: title[language],
      verdict,
    })),
    reports: reports.map(({ fault, difference, ...report }) => ({
      ...report,
      fault: fault?.id ?? null,
      tick: difference?.tick ?? null,
      boards: difference
        ? { observed: difference.observed.board, expected: difference.expected.board }
        : null,
    })),
  };
}

export function describeMarks(
  marks: Marks,
  language: SheetLanguage,
  withBoards: boolean,
): string[] {
  const { student, release, file, reports, faults } = marks;
  const { verdicts } = SHEET_WORDS[language];
  const who = release > 1 ? `${student}, release ${release}` : student;
  if (file === undefined) return [`${who}: nothing handed in`];
  const missed = faults.filter(({ verdict }) => verdict === 'missed');
  return [
    `${who}: found ${countOf(marks, 'found')} of ${faults.length}`,
    ...reports.flatMap((report) => [
      `  ${verdicts[report.verdict]}: ${report.rule} ${JSON.stringify(report.title)}${causeOf(report, language)}`,
      ...(withBoards && report.difference ? sideBySide(report.difference) : []),
    ]),
    ...missed.map(({ fault }) => `  ${verdicts.missed}: ${fault.rule} ${fault.title[language]}`),
  ];
}

function causeOf(
  { fault, difference, isUnplayable }: GradedReport,
  language: SheetLanguage,
): string {
  if (isUnplayable) return ' (its replay is damaged, or is of another build)';
  if (!fault) return '';
  const when = difference ? `, first at tick ${difference.tick}` : '';
  return ` (${fault.rule} ${fault.title[language]}${when})`;
}

function sideBySide(difference: Difference): string[] {
  const figures = figuresThatDiffer(difference);
  const [left, right] = (['observed', 'expected'] as const).map((side) => [
    side === 'observed' ? 'with the fault' : 'without it',
    ...difference[side].board,
    ...figures.map((figure) => `${figure.name} ${figure[side]}`),
  ]) as [string[], string[]];
  const width = Math.max(...left.map((line) => line.length));
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, row) => GAP + (left[row] ?? '').padEnd(width) + GAP + (right[row] ?? ''),
  );
}
