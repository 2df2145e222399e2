import { type Cell, formatCsv } from '../engine/csv.ts';
import { countOf, type Grades, type Marks } from './grade.ts';
import { linksOf, type Plan } from './plan.ts';
import { SHEET_WORDS, type SheetLanguage } from './sheet-words.ts';

// The classroom's spreadsheets. The screen and the commands write the same ones.

function sheet(language: SheetLanguage, rows: readonly (readonly Cell[])[]): string {
  return formatCsv(rows, language === 'en' ? ',' : ';');
}

export function linksSheet(plan: Plan, release: number, language: SheetLanguage): string {
  const { student, link } = SHEET_WORDS[language];
  const rows = linksOf(plan, release).map((each) => [each.name, each.link]);
  return sheet(language, [[student, link], ...rows]);
}

/** A row for each student. */
export function marksSheet({ marks }: Grades, language: SheetLanguage): string {
  const words = SHEET_WORDS[language];
  const verdicts = ['found', 'wrong-rule', 'to-review', 'missed'] as const;
  const headings = [words.student, words.release, words.file, words.reports, words.planted];
  const rows = marks.map((each) => [
    each.student,
    each.release,
    each.file,
    each.reports.length,
    each.faults.length,
    ...verdicts.map((verdict) => countOf(each, verdict)),
  ]);
  return sheet(language, [[...headings, ...verdicts.map((each) => words.verdicts[each])], ...rows]);
}

/** A row for each report, and one for each fault that was missed. */
export function reportsSheet({ marks }: Grades, language: SheetLanguage): string {
  const words = SHEET_WORDS[language];
  const headings = [
    words.student,
    words.release,
    words.verdict,
    words.fault,
    words.faultRule,
    words.tick,
    words.title,
    words.rule,
    words.expected,
    words.observed,
  ];
  return sheet(language, [headings, ...marks.flatMap((each) => rowsOf(each, language))]);
}

function rowsOf({ student, release, reports, faults }: Marks, language: SheetLanguage): Cell[][] {
  const { verdicts } = SHEET_WORDS[language];
  const ofReports = reports.map(({ verdict, fault, difference, ...written }) => [
    student,
    release,
    verdicts[verdict],
    fault?.title[language],
    fault?.rule,
    difference?.tick,
    written.title,
    written.rule,
    written.expected,
    written.observed,
  ]);
  const blanks = Array<Cell>(5).fill(undefined);
  const ofMissed = faults
    .filter(({ verdict }) => verdict === 'missed')
    .map(({ fault }) => [
      student,
      release,
      verdicts.missed,
      fault.title[language],
      fault.rule,
      ...blanks,
    ]);
  return [...ofReports, ...ofMissed];
}
