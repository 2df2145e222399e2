import { splitLines } from '../../engine/board/drawing.ts';
import type { Case } from '../../engine/check/checker.ts';
import { columns } from '../output.ts';
import { formatAnswer, formatInput, rowsThatDiffer } from './answers.ts';
import type { FailedCase, Verdict } from './judge.ts';
import { byLength, caseOf, type Suite } from './suite.ts';

const LAST_LINES = 8;
const MOST_ROWS = 40;
const LONGEST_LINE = 160;

/** What a command prints: `data` under `--json`, else the lines. */
export interface Report {
  readonly data: object;
  readonly lines: readonly string[];
}

export function reportCases(suite: Suite): Report {
  const designed = suite.rules.flatMap((rule) => suite.cases.filter((test) => test.rule === rule));
  const cases = [...designed, ...suite.games.map((game) => caseOf(game))];
  const expectedOf = (test: Case): string[] => formatAnswer(suite.expected(test), test.judged);
  return {
    data: { game: suite.game, cases: cases.map((test) => dataOf(suite, test)) },
    lines: cases.flatMap((test) => [
      headingOf(test),
      ...inputOf(test),
      '--- expected',
      ...expectedOf(test),
      '',
    ]),
  };
}

export function reportVerdicts(suite: Suite, verdicts: readonly Verdict[]): Report {
  const failures = verdicts.flatMap(({ failure }) => failure ?? []);
  const rules = verdicts.map(({ rule, failure, waiting }) => ({
    rule,
    passed: !failure,
    waiting,
    failure: failure && {
      ...dataOf(suite, failure.case),
      problem: failure.problem,
      stdout: failure.output.stdout,
      stderr: failure.output.stderr,
    },
  }));
  const table = rules.map(({ rule, passed, waiting }) => [
    rule,
    passed ? 'pass' : 'FAIL',
    suite.checker.rules[rule]!,
    passed && waiting > 0 ? `(so far: ${waiting} of its cases must wait for another rule)` : '',
  ]);
  return {
    data: { game: suite.game, passed: failures.length === 0, rules },
    lines: [
      ...failures
        .sort((a, b) => byLength(a.case, b.case))
        .flatMap((failure) => [...describeFailure(suite, failure), '']),
      ...columns(table),
      '',
      `${suite.game}: ${rules.length - failures.length} of ${rules.length} rules pass`,
    ],
  };
}

function dataOf(suite: Suite, test: Case): object {
  const { rule, title, judged, isDecision = false } = test;
  const expected = `${formatAnswer(suite.expected(test), judged).join('\n')}\n`;
  return { rule, title, decision: isDecision, judged, input: formatInput(test), expected };
}

function headingOf({ rule, title, isDecision }: Case): string {
  return `=== ${rule}${isDecision ? '†' : ''}: ${title}`;
}

/** Not indented, so that it can be copied to a file. */
function inputOf({ board, actions }: Case): string[] {
  return ['--- input', ...board, '', ...actions];
}

function describeFailure(suite: Suite, failure: FailedCase): string[] {
  const { actual, output } = failure;
  return [
    headingOf(failure.case),
    failure.problem,
    ...inputOf(failure.case),
    '--- answers',
    ...sideBySide(suite, failure),
    ...(actual ? [] : endOf('stdout', output.stdout)),
    ...endOf('stderr', output.stderr),
  ];
}

function sideBySide(suite: Suite, { case: test, expected, actual }: FailedCase): string[] {
  const [ourStatus, theirStatus = ''] = [expected, ...(actual ? [actual] : [])].map((answer) =>
    formatAnswer(answer, test.judged).at(-1)!,
  );
  const theirs = actual?.board.slice(0, MOST_ROWS).map(cut) ?? ['(no answer)'];
  const isCompared = actual && test.judged.includes('board') && expected.status !== 'lost';
  const marked = isCompared ? rowsThatDiffer(expected, actual, suite.checker.blur) : [];
  const rows = Array.from({ length: Math.max(expected.board.length, theirs.length) }, (_, y) => [
    expected.board[y] ?? '',
    theirs[y] ?? '',
    marked.includes(y) ? '<' : '',
  ]);
  const table = [['expected', 'yours', ''], ...rows, ['', '', ''], [ourStatus!, theirStatus, '']];
  return columns(table.map(([ours, ...rest]) => [`${ours}  `, ...rest]));
}

function endOf(stream: string, text: string): string[] {
  if (text.trim() === '') return [];
  return [
    `--- the end of its ${stream}`,
    ...splitLines(text.trimEnd()).slice(-LAST_LINES).map(cut),
  ];
}

function cut(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}
