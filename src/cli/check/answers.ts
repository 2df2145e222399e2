import { splitLines } from '../../engine/board/drawing.ts';
import {
  type Answer,
  type Blur,
  type Case,
  FIGURES,
  type Input,
} from '../../engine/check/checker.ts';
import type { Status } from '../../engine/contract/state.ts';
import { quote } from '../../engine/errors.ts';

const STATUS = /^\s*(playing|won|cleared|lost)\b/i;

export function formatInput({ board, actions }: Input): string {
  return [...board, '', ...actions, ''].join('\n');
}

/** An answer's lines, with those of its figures that are among `parts`. */
export function formatAnswer(answer: Answer, parts: Case['judged'] = FIGURES): string[] {
  const figures = FIGURES.filter((name) => parts.includes(name) && answer[name] !== undefined);
  const status = [answer.status, ...figures.map((name) => `${name} ${answer[name]}`)];
  return [...answer.board, '', status.join(' ')];
}

/** Reads what a program printed, or says what is wrong with its form. */
export function parseAnswer(text: string): Answer | { problem: string } {
  const lines = splitLines(text)
    .map((line) => line.trimEnd())
    .filter(Boolean);
  if (lines.length === 0) return { problem: 'The program printed nothing.' };
  const place = lines.findLastIndex((line) => STATUS.test(line));
  if (place < 0) {
    const last = quote(lines.at(-1));
    return { problem: `The answer ends in ${last}, not in a status: playing, won or lost.` };
  }
  if (place === 0) return { problem: 'The answer has no board before its status.' };

  const ending = lines.slice(place).join(' ').toLowerCase();
  const figures = FIGURES.flatMap((name) => {
    const value = new RegExp(String.raw`\b${name}[\s:=]*(-?\d+(\.\d+)?)`).exec(ending)?.[1];
    return value === undefined ? [] : [[name, Number(value)] as const];
  });
  const status = STATUS.exec(ending)![1] as Status;
  return { board: lines.slice(0, place), status, ...Object.fromEntries(figures) };
}

const plain: Blur = (answer) => ({
  ...answer,
  board: answer.board.map((row) => row.toLowerCase()),
  status: answer.status === 'cleared' ? 'won' : answer.status,
});

/** How a program's answer to a case differs from the expected one, if it does in what is judged. */
export function differenceOf(
  { judged, blur = (answer) => answer }: Case,
  answers: { readonly expected: Answer; readonly actual: Answer },
  gameBlur: Blur = (answer) => answer,
): string | undefined {
  const { expected, actual } = answers;
  const wanted = blur(gameBlur(plain(expected)));
  const given = blur(gameBlur(plain(actual)));
  if (judged.includes('status') && wanted.status !== given.status) {
    return `The status is ${actual.status}, and should be ${expected.status}.`;
  }
  // No specification says how a lost game looks.
  const judgesBoard = judged.includes('board') && expected.status !== 'lost';
  if (judgesBoard && wanted.board.join('\n') !== given.board.join('\n')) {
    const { length } = actual.board;
    if (length === expected.board.length) return 'The boards differ.';
    return `The board should have ${expected.board.length} rows, not ${length}.`;
  }
  const figure = FIGURES.find((name) => judged.includes(name) && wanted[name] !== given[name]);
  if (figure === undefined) return undefined;
  return actual[figure] === undefined
    ? `The status line needs the ${figure}, as in "${formatAnswer(expected, judged).at(-1)}".`
    : `The ${figure} is ${actual[figure]}, where ours is ${expected[figure]}.`;
}

/** The rows of the two boards that are not the same, whatever their spelling. */
export function rowsThatDiffer(expected: Answer, actual: Answer, gameBlur?: Blur): number[] {
  const [wanted, given] = [expected, actual].map((answer) => {
    const playing = plain({ ...answer, status: 'playing' });
    return (gameBlur?.(playing) ?? playing).board;
  });
  const rows = Array(Math.max(wanted!.length, given!.length)).keys();
  return [...rows].filter((y) => wanted![y] !== given![y]);
}
